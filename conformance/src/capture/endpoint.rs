//! A client for an OpenAI-compatible chat completions endpoint.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use serde_json::Value;
use ureq::Agent;
use ureq::tls::TlsConfig;

use crate::text::cut;

const TRIES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_millis(500);
/// A server that asks for a longer wait than this has in effect said no.
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const LONGEST_ERROR: usize = 500;
/// A short dummy key for a local server may well occur in a reply by chance. Hiding a real one saves more than this.
const MOST_KEY_BYTES_BY_CHANCE: usize = 10;

pub(crate) struct Endpoint {
    agent: Agent,
    url: String,
    key: Option<String>,
}

/// What came back.
pub(crate) enum Answer {
    /// The arguments of the first tool call, or else the message's text.
    Reply(String),
    /// There is no call to keep, for this reason.
    Nothing(String),
}

enum Fault {
    Transient {
        reason: String,
        wait: Option<Duration>,
    },
    Permanent(String),
}

impl Endpoint {
    pub(crate) fn new(base: &str, key: Option<String>, timeout: Duration) -> Self {
        let base = base.trim_end_matches('/');
        let url = format!(
            "{}/chat/completions",
            base.strip_suffix("/chat/completions").unwrap_or(base)
        );
        // ring has no post-quantum key exchange. The provider that has would be a quarter of the whole build.
        #[allow(deprecated)]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(ring)
            .build();
        // A redirect is not followed, so that the key goes to the address that the user gave and to no other.
        let config = Agent::config_builder()
            .tls_config(tls)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(timeout));
        Self {
            agent: config.build().new_agent(),
            url,
            key: key.filter(|key| !key.is_empty()),
        }
    }

    /// Tries again after a time-out, 408, 409, 429 or 5xx: after `Retry-After` if given, or else a growing random wait.
    pub(crate) fn ask(&self, request: &Value, on_retry: &dyn Fn(&str)) -> Result<Answer> {
        for attempt in 1.. {
            match self.post(request) {
                Ok(body) => return answer(&body, |text| self.without_key(text)),
                Err(Fault::Transient { reason, wait })
                    if attempt < TRIES && wait.is_none_or(|wait| wait <= LONGEST_WAIT) =>
                {
                    let wait = wait.unwrap_or_else(|| backoff(attempt));
                    on_retry(&format!(
                        "{}; trying again in {:.1} s",
                        self.without_key(&reason),
                        wait.as_secs_f64()
                    ));
                    std::thread::sleep(wait);
                }
                Err(Fault::Transient { reason, .. } | Fault::Permanent(reason)) => {
                    bail!(cut(&self.without_key(&reason), LONGEST_ERROR))
                }
            }
        }
        unreachable!("the tries are counted")
    }

    fn post(&self, body: &Value) -> Result<Value, Fault> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let broken = |error| match error {
            ureq::Error::Timeout(_) | ureq::Error::Io(_) => Fault::Transient {
                reason: format!("the request failed: {error}"),
                wait: None,
            },
            _ => Fault::Permanent(format!("the request failed: {error}")),
        };
        let mut response = request.send(body.to_string()).map_err(broken)?;
        let status = response.status().as_u16();
        let text = response.body_mut().read_to_string().map_err(broken)?;
        let body = serde_json::from_str(&text).unwrap_or(Value::Null);
        let reason = format!(
            "the endpoint answered {status}: {}",
            body["error"]["message"].as_str().unwrap_or(&text)
        );
        let wait = response
            .headers()
            .get("retry-after")
            .and_then(|header| header.to_str().ok())
            .and_then(retry_after);
        match status {
            200..300 if body["choices"].is_array() => Ok(body),
            // This 429 means that the account is out of credit, which waiting does not mend.
            429 if body["error"]["code"] == "insufficient_quota" => Err(Fault::Permanent(reason)),
            200..300 if text.trim().is_empty() => Err(Fault::Transient { reason, wait }),
            408 | 409 | 429 | 500.. => Err(Fault::Transient { reason, wait }),
            _ => Err(Fault::Permanent(reason)),
        }
    }

    /// Some servers repeat the key in an error.
    fn without_key(&self, text: &str) -> String {
        self.key
            .as_ref()
            .map_or(text.to_owned(), |key| text.replace(key, "[key]"))
    }
}

/// It doubles with each attempt, and is up to a quarter longer at random so that clients do not retry in step.
fn backoff(attempt: u32) -> Duration {
    let jitter = 1.0 + fastrand::f64() / 4.0;
    (FIRST_WAIT * 2u32.pow(attempt - 1)).mul_f64(jitter)
}

/// The header holds either seconds or a date.
fn retry_after(header: &str) -> Option<Duration> {
    if let Ok(seconds) = header.trim().parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let date = httpdate::parse_http_date(header).ok()?;
    Some(date.duration_since(SystemTime::now()).unwrap_or_default())
}

fn answer(body: &Value, without_key: impl Fn(&str) -> String) -> Result<Answer> {
    let choice = &body["choices"][0];
    let message = &choice["message"];
    let text = match &message["tool_calls"][0]["function"]["arguments"] {
        Value::Null => content_text(&message["content"])?,
        Value::String(arguments) => arguments.clone(),
        arguments => arguments.to_string(),
    };
    if message["refusal"]
        .as_str()
        .is_some_and(|refusal| !refusal.is_empty())
    {
        return Ok(Answer::Nothing("the model declined".into()));
    }
    if text.trim().is_empty() {
        let finish = without_key(choice["finish_reason"].as_str().unwrap_or("none"));
        return Ok(Answer::Nothing(format!(
            "the reply is empty (finish_reason: {finish})"
        )));
    }
    if without_key(&text).len() + MOST_KEY_BYTES_BY_CHANCE < text.len() {
        return Ok(Answer::Nothing("the reply holds the key".into()));
    }
    Ok(Answer::Reply(text))
}

fn content_text(content: &Value) -> Result<String> {
    Ok(match content {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts
            .iter()
            .filter_map(|part| part["text"].as_str())
            .collect(),
        other => bail!("the message's content is {}", cut(&other.to_string(), 100)),
    })
}
