//! The rules about the values of options. Consts and JSON entries both go through them.

use super::options::OptionId;
use crate::text::{Text, same_bytes};

const FEWEST_ADVISOR_TOKENS: u64 = 1024;

/// ISO 3166-1 alpha-2, with a space after each.
const COUNTRIES: &str = "\
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR \
    BS BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ \
    EC EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW \
    GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY \
    KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV \
    MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY \
    QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG \
    TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM \
    ZW ";

pub(super) const fn check_count(option: OptionId, count: u64) -> Result<(), Text> {
    if !matches!(option, OptionId::MaxTokens) || count >= FEWEST_ADVISOR_TOKENS {
        return Ok(());
    }
    let mut message = Text::of(&["`max_tokens` is "]);
    message.count(count as usize).push(", and the API takes no less than ");
    message.count(FEWEST_ADVISOR_TOKENS as usize).push("; raise it, or leave it out");
    Err(message)
}

/// Checks an option's text, or one item of its list.
pub(super) const fn check_text(option: OptionId, text: &str) -> Result<(), Text> {
    match option {
        OptionId::AllowedDomains | OptionId::BlockedDomains => check_domain(text),
        OptionId::UserCountry => check_country(text),
        _ => Ok(()),
    }
}

/// A domain may have a path, and only the path may have a wildcard: `example.com/*/articles`.
const fn check_domain(domain: &str) -> Result<(), Text> {
    let mut host = domain.as_bytes();
    let cause = loop {
        match host {
            [b':', b'/', b'/', ..] => break " has a scheme; write it from the host on",
            [b'*', ..] => {
                break " has a wildcard in its host; remove it, as subdomains are included";
            }
            [] | [b'/', ..] => return Ok(()),
            [_, rest @ ..] => host = rest,
        }
    };
    let mut message = Text::of(&["the domain "]);
    message.quoted(domain.as_bytes()).push(cause);
    Err(message)
}

const fn check_country(country: &str) -> Result<(), Text> {
    let mut codes = COUNTRIES.as_bytes();
    while let [first, second, _space, rest @ ..] = codes {
        if same_bytes(&[*first, *second], country.as_bytes()) {
            return Ok(());
        }
        codes = rest;
    }
    let mut message = Text::of(&["the country "]);
    message.quoted(country.as_bytes());
    message
        .push(" is not an ISO 3166 code; write its two capital letters, such as \"DE\" or \"GB\"");
    Err(message)
}
