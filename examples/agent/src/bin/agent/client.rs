//! Sends a request, and sends it again after a failure that may pass.

use std::io::BufReader;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use serde_json::Value;
use ureq::Agent;
use ureq::http::Response;
use ureq::tls::TlsConfig;

use crate::events::{self, Reply, StreamError};
use crate::terminal::printable;

const MAX_ATTEMPTS: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
/// A server that asks for a longer wait is reported instead.
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub struct Client {
    http: Agent,
    url: String,
    key: String,
}

/// Why one attempt gave no reply.
enum Failure {
    Temporary { cause: String, retry_after: Option<Duration> },
    Permanent { cause: String },
}

impl Client {
    pub fn new(base_url: &str, key: String) -> Self {
        // ureq's default, aws-lc, is a long C build. A program that ships should take it anyway.
        #[expect(deprecated, reason = "ring has no post-quantum key exchange")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
            .http_status_as_error(false)
            // A redirect would take the key along.
            .max_redirects(0)
            .timeout_global(Some(Duration::from_secs(1800)))
            .build();
        let url = format!("{}/v1/messages", base_url.trim_end_matches('/'));
        Client { http: config.into(), url, key }
    }

    /// No call has run when an attempt fails, so the same request is safe to send again.
    pub fn send(&self, request: &Value) -> Result<Reply, String> {
        let mut attempts = 1;
        loop {
            let (cause, retry_after) = match self.attempt(request) {
                Ok(reply) => return Ok(reply),
                Err(Failure::Permanent { cause }) => return Err(cause),
                Err(Failure::Temporary { cause, retry_after }) => (cause, retry_after),
            };
            let wait = retry_after.unwrap_or(FIRST_BACKOFF * 2u32.pow(attempts - 1));
            if attempts == MAX_ATTEMPTS || wait > LONGEST_WAIT {
                return Err(cause);
            }
            eprintln!("{}; trying again in {wait:?}", printable(&cause));
            thread::sleep(wait);
            attempts += 1;
        }
    }

    fn attempt(&self, request: &Value) -> Result<Reply, Failure> {
        let mut response = self
            .http
            .post(&self.url)
            .header("x-api-key", &self.key)
            .header("anthropic-version", "2023-06-01")
            .send_json(request)?;
        let status = response.status();
        if status.is_success() {
            return Ok(events::read(BufReader::new(response.into_body().into_reader()))?);
        }
        let body = response.body_mut().read_to_string().unwrap_or_default();
        let cause = format!("the API answered {status}: {body}");
        Err(match status.as_u16() {
            408 | 409 | 429 | 500..=599 => {
                Failure::Temporary { cause, retry_after: retry_after(&response) }
            }
            _ => Failure::Permanent { cause },
        })
    }
}

/// The API gives seconds. A proxy's date is left to the backoff.
fn retry_after<B>(response: &Response<B>) -> Option<Duration> {
    let seconds = response.headers().get("retry-after")?.to_str().ok()?.parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        let cause = error.to_string();
        match error {
            ureq::Error::Io(_) | ureq::Error::Timeout(_) => {
                Failure::Temporary { cause, retry_after: None }
            }
            _ => Failure::Permanent { cause },
        }
    }
}

impl From<StreamError> for Failure {
    fn from(error: StreamError) -> Self {
        match error {
            StreamError::Interrupted(cause) => Failure::Temporary { cause, retry_after: None },
            StreamError::Invalid(cause) => Failure::Permanent { cause },
        }
    }
}
