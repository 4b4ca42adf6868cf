//! One bound of a `range` or a `length`.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{BinOp, Expr, ExprLit, ExprUnary, Lit, UnOp};

use super::Item;

#[derive(Clone)]
pub struct Bound {
    pub tokens: TokenStream,
    pub value: BoundValue,
}

#[derive(Clone)]
pub enum BoundValue {
    /// An integer literal with no suffix.
    Integer(i128),
    /// Arithmetic on literals with no suffix, which is done in `i32` and does not fit it. schemars
    /// takes any number, so nothing tells the compiler that `4 << 30` is meant as a `u64`.
    Overflowing,
    /// Arithmetic on literals and consts.
    Const,
    /// Anything that may not be const.
    Computed,
}

/// Why an expression has no value as an `i32`.
enum NoValue {
    NotPlainLiterals,
    Overflow,
}

impl Bound {
    pub(super) fn parse(part: &Item) -> Option<Bound> {
        if let Some(Lit::Int(integer)) = part.literal()
            && let ("", Ok(value)) = (integer.suffix(), integer.base10_parse::<i32>())
        {
            return Some(Bound { tokens: part.value()?, value: BoundValue::Integer(value.into()) });
        }
        // A bound may be written as a string that holds it.
        let tokens: TokenStream = match part.string() {
            Some(text) => text.parse().ok()?,
            None => part.value()?,
        };
        let value = match syn::parse2(tokens.clone()).map(|expression| evaluate(&expression)) {
            Ok(Err(NoValue::Overflow)) => BoundValue::Overflowing,
            _ if !is_const(tokens.clone()) => BoundValue::Computed,
            Ok(Ok(value)) => BoundValue::Integer(value.into()),
            _ => BoundValue::Const,
        };
        Some(Bound { tokens, value })
    }

    pub fn integer(&self) -> Option<i128> {
        if let BoundValue::Integer(value) = self.value { Some(value) } else { None }
    }

    /// For a const bound with a left shift, the same arithmetic in `i128`. A shift is the one
    /// operation that overflows with no word from the compiler.
    pub fn widened(&self) -> Option<TokenStream> {
        if !matches!(self.value, BoundValue::Const) || !self.tokens.to_string().contains("<<") {
            return None;
        }
        Some(widen(&syn::parse2(self.tokens.clone()).ok()?))
    }
}

fn evaluate(expression: &Expr) -> Result<i32, NoValue> {
    let exact = match expression {
        Expr::Group(group) => return evaluate(&group.expr),
        Expr::Paren(paren) => return evaluate(&paren.expr),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => match literal(expr) {
            Some(value) => -value,
            None => -i128::from(evaluate(expr)?),
        },
        Expr::Binary(binary) => match (evaluate(&binary.left), evaluate(&binary.right)) {
            (Ok(left), Ok(right)) => apply(binary.op, left.into(), right.into())?,
            // Any other operand may give the whole its type.
            (Err(NoValue::NotPlainLiterals), _) | (_, Err(NoValue::NotPlainLiterals)) => {
                return Err(NoValue::NotPlainLiterals);
            }
            _ => return Err(NoValue::Overflow),
        },
        other => literal(other).ok_or(NoValue::NotPlainLiterals)?,
    };
    exact.try_into().or(Err(NoValue::Overflow))
}

fn literal(expression: &Expr) -> Option<i128> {
    let Expr::Lit(ExprLit { lit: Lit::Int(integer), .. }) = expression else { return None };
    integer.suffix().is_empty().then(|| integer.base10_parse().ok())?
}

fn apply(operator: BinOp, left: i128, right: i128) -> Result<i128, NoValue> {
    let value = match operator {
        BinOp::Add(_) => Some(left + right),
        BinOp::Sub(_) => Some(left - right),
        BinOp::Mul(_) => Some(left * right),
        BinOp::Div(_) => left.checked_div(right),
        BinOp::Rem(_) => left.checked_rem(right),
        BinOp::BitOr(_) => Some(left | right),
        BinOp::BitAnd(_) => Some(left & right),
        BinOp::Shl(_) | BinOp::Shr(_) if !(0..32).contains(&right) => {
            return Err(NoValue::Overflow);
        }
        BinOp::Shl(_) => Some(left << right),
        BinOp::Shr(_) => Some(left >> right),
        _ => None,
    };
    value.ok_or(NoValue::NotPlainLiterals)
}

fn widen(expression: &Expr) -> TokenStream {
    match expression {
        Expr::Group(group) => widen(&group.expr),
        Expr::Paren(paren) => widen(&paren.expr),
        Expr::Binary(binary) => {
            let operator = binary.op.to_token_stream();
            let left = widen(&binary.left);
            let right = widen(&binary.right);
            quote!((#left #operator #right))
        }
        other => quote!(((#other) as __tool::i128)),
    }
}

/// Whether the expression is arithmetic on literals and paths: no call, macro, field or deref.
fn is_const(expression: TokenStream) -> bool {
    let mut follows_an_operand = false;
    expression.into_iter().all(|token| {
        let is_allowed = match &token {
            TokenTree::Group(group) => {
                matches!(group.delimiter(), Delimiter::Parenthesis | Delimiter::None)
                    && !follows_an_operand
                    && !group.stream().is_empty()
                    && is_const(group.stream())
            }
            TokenTree::Punct(punct) => {
                "+-/%:<".contains(punct.as_char()) || punct.as_char() == '*' && follows_an_operand
            }
            TokenTree::Ident(_) | TokenTree::Literal(_) => true,
        };
        follows_an_operand = !matches!(token, TokenTree::Punct(_));
        is_allowed
    })
}
