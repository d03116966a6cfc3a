//! A client for an OpenAI-compatible chat completions endpoint.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use hashlab_text::cut;
use serde_json::Value;
use ureq::http::Uri;
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};
use ureq::{Agent, Proxy, ProxyProtocol};

use super::answer::call_in_error;

pub(crate) const TRIES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_millis(500);
/// A server that asks for a longer wait than this has in effect said no.
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const LONGEST_ERROR: usize = 500;
/// A short dummy key for a local server may well occur in a reply by chance. Hiding a real one saves more than this.
const MOST_KEY_BYTES_BY_CHANCE: usize = 10;

pub(crate) struct Endpoint {
    agent: Agent,
    url: Uri,
    key: Option<String>,
}

enum Fault {
    Transient {
        reason: String,
        wait: Option<Duration>,
    },
    Permanent(String),
    /// OpenAI's reasoning models take `max_completion_tokens`, which many other servers do not know.
    WantsOtherLimit,
}

/// Whether a key for OpenAI may go to this URL without the user's saying so.
pub(crate) fn is_openai(url: &str) -> bool {
    url.parse::<Uri>()
        .is_ok_and(|url| url.scheme_str() == Some("https") && url.host() == Some("api.openai.com"))
}

impl Endpoint {
    pub(crate) fn new(base: &str, key: Option<String>, timeout: Duration) -> Result<Self> {
        let url: Uri = completions_url(base).parse().context("--url is no URL")?;
        let proxy = proxy_for(&url);
        let is_http =
            |proxy: &Proxy| matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https);
        ensure!(
            proxy.as_ref().is_none_or(is_http),
            "the environment names a SOCKS proxy, which hashlab cannot use. Name an HTTP one in `https_proxy`, or the host in `no_proxy`"
        );
        let roots = if url.scheme_str() == Some("https") {
            trusted_roots()?
        } else {
            RootCerts::WebPki
        };
        // ring has no post-quantum key exchange. The provider that has would be a quarter of the whole build.
        #[allow(deprecated)]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(ring)
            .root_certs(roots)
            .build();
        // A redirect is not followed, so that the key goes to the address that the user gave and to no other.
        let config = Agent::config_builder()
            .tls_config(tls)
            .proxy(proxy)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(timeout));
        Ok(Self {
            agent: config.build().new_agent(),
            url,
            key: key.filter(|key| !key.is_empty()),
        })
    }

    /// Tries again after a time-out, 408, 409, 429 or 5xx: after `Retry-After` if given, or else a growing random wait.
    /// Gives the body of the answer, and leaves `request` as it was last sent.
    pub(super) fn ask(&self, request: &mut Value, on_retry: &dyn Fn(&str)) -> Result<Value> {
        for attempt in 1.. {
            match self.post(request) {
                Ok(body) => return Ok(body),
                Err(Fault::WantsOtherLimit) => {
                    let limit = request
                        .as_object_mut()
                        .and_then(|fields| fields.shift_remove("max_tokens"));
                    request["max_completion_tokens"] = limit.into();
                }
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

    fn post(&self, sent: &Value) -> Result<Value, Fault> {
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
        let mut response = request.send(sent.to_string()).map_err(broken)?;
        let text = response.body_mut().read_to_string().map_err(broken)?;
        // An answer is saved, and its calls go to the subject. A short dummy key may be in one by chance.
        let hidden = self.without_key(&text);
        let text = if hidden.len() + MOST_KEY_BYTES_BY_CHANCE < text.len() {
            hidden
        } else {
            text
        };
        let body = serde_json::from_str(&text).unwrap_or(Value::Null);
        // OpenRouter sends its 200 before it knows the outcome, and then gives the real status in the body.
        let status = match body["error"]["code"].as_u64() {
            Some(code) if response.status().is_success() => code,
            _ => response.status().as_u16().into(),
        };
        let reason = format!(
            "the endpoint answered {status}: {}",
            body["error"]["message"].as_str().unwrap_or(&text)
        );
        let header = |name| response.headers().get(name)?.to_str().ok();
        let in_milliseconds = header("retry-after-ms")
            .and_then(retry_after)
            .map(|wait| wait / 1000);
        let wait = in_milliseconds.or(header("retry-after").and_then(retry_after));
        match status {
            _ if call_in_error(&body).is_some() => Ok(body),
            400 if reason.contains("max_completion_tokens") && sent.get("max_tokens").is_some() => {
                Err(Fault::WantsOtherLimit)
            }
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

/// A query, such as Azure's version, stays at the end.
fn completions_url(base: &str) -> String {
    let (path, query) = base.split_at(base.find('?').unwrap_or(base.len()));
    let path = path.trim_end_matches('/');
    format!(
        "{}/chat/completions{query}",
        path.strip_suffix("/chat/completions").unwrap_or(path)
    )
}

/// The proxy that the environment names for this scheme. ureq's own choice would take any scheme's.
fn proxy_for(url: &Uri) -> Option<Proxy> {
    let host = url.host()?.trim_matches(['[', ']']);
    let is_local = host == "localhost"
        || host
            .parse::<IpAddr>()
            .is_ok_and(|address| address.is_loopback());
    if is_local || Proxy::try_from_env()?.is_no_proxy(url) {
        return None;
    }
    let own = format!("{}_proxy", url.scheme_str()?);
    let names = [
        own.to_uppercase(),
        own,
        "ALL_PROXY".into(),
        "all_proxy".into(),
    ];
    names
        .iter()
        .find_map(|name| Proxy::new(&std::env::var(name).ok()?).ok())
}

/// The certificates in `SSL_CERT_FILE`, or else the usual ones.
fn trusted_roots() -> Result<RootCerts> {
    let Some(path) = std::env::var_os("SSL_CERT_FILE").filter(|path| !path.is_empty()) else {
        return Ok(RootCerts::WebPki);
    };
    let pem = std::fs::read(path).context("cannot read SSL_CERT_FILE")?;
    let mut certificates = Vec::new();
    for item in parse_pem(&pem) {
        if let PemItem::Certificate(certificate) = item.context("SSL_CERT_FILE is not PEM")? {
            certificates.push(certificate);
        }
    }
    ensure!(!certificates.is_empty(), "SSL_CERT_FILE has no certificate");
    Ok(RootCerts::new_with_certs(&certificates))
}
