//! The HTTP server that an agent takes for its model. It holds each request open until it is given the reply.

use std::convert::Infallible;
use std::io;
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, StatusCode, header};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, oneshot};

use super::reply::Reply;
use super::request::{Protocol, Request};
use crate::transport::process::MAX_REPLY_BYTES;
use crate::transport::surrogates::parse_lossily;

const HEADERS_WITH_A_KEY: [&str; 3] = ["authorization", "x-api-key", "api-key"];

/// A request that waits for its reply.
pub(super) struct Held {
    pub(super) request: Request,
    pub(super) replier: oneshot::Sender<Reply>,
}

/// It works only while its runtime is driven.
pub(super) struct Endpoint {
    pub(super) requests: mpsc::UnboundedReceiver<Held>,
    door: Arc<Door>,
}

/// What the connections share.
struct Door {
    key: String,
    requests: mpsc::UnboundedSender<Held>,
    last_rejection: Mutex<Option<String>>,
}

type Rejection = (StatusCode, String);

impl Endpoint {
    pub(super) fn open(
        runtime: &Runtime,
        listener: std::net::TcpListener,
        key: String,
    ) -> io::Result<Self> {
        let _inside = runtime.enter();
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        let (sender, requests) = mpsc::unbounded_channel();
        let door = Arc::new(Door {
            key,
            requests: sender,
            last_rejection: Mutex::default(),
        });
        runtime.spawn(accept(listener, door.clone()));
        Ok(Self { requests, door })
    }

    /// Why the last request that was turned away was.
    pub(super) fn last_rejection(&self) -> Option<String> {
        self.door.last_rejection.lock().ok()?.clone()
    }
}

async fn accept(listener: TcpListener, door: Arc<Door>) {
    while let Ok((stream, _)) = listener.accept().await {
        let _ = stream.set_nodelay(true);
        let door = door.clone();
        let service = service_fn(move |request| door.clone().respond(request));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

impl Door {
    async fn respond(
        self: Arc<Self>,
        request: hyper::Request<Incoming>,
    ) -> Result<hyper::Response<Full<Bytes>>, Infallible> {
        let (status, reply) = match self.reply_to(request).await {
            Ok(reply) => (StatusCode::OK, reply),
            Err((status, why)) => {
                let error = json!({"type": "error", "error": {"type": "invalid_request_error", "message": why}});
                if let Ok(mut last) = self.last_rejection.lock() {
                    *last = Some(why);
                }
                (status, Reply::json(&error))
            }
        };
        let response = hyper::Response::builder()
            .status(status)
            .header(header::CONTENT_TYPE, reply.content_type)
            .body(reply.body.into());
        Ok(response.expect("the status and the header are valid"))
    }

    async fn reply_to(&self, request: hyper::Request<Incoming>) -> Result<Reply, Rejection> {
        let (head, body) = request.into_parts();
        if !self.is_let_in(&head.headers) {
            let why = "A request lacked the key of this run. Give the agent {{key}} as its key.";
            return Err((StatusCode::UNAUTHORIZED, why.into()));
        }
        let path = head.uri.path().trim_end_matches('/');
        if path.ends_with("/count_tokens") {
            return Ok(Reply::json(&json!({"input_tokens": 1})));
        }
        if path.ends_with("/models") {
            return Ok(Reply::json(
                &json!({"object": "list", "data": [], "has_more": false}),
            ));
        }
        let Some(protocol) = Protocol::of_path(path).filter(|_| head.method == Method::POST) else {
            let why = format!(
                "A request was for {} {path}, and hashlab serves POST to /v1/messages, /v1/chat/completions and /v1/responses.",
                head.method
            );
            return Err((StatusCode::NOT_FOUND, why));
        };
        let unreadable = |error: &dyn std::fmt::Display| {
            (
                StatusCode::BAD_REQUEST,
                format!("A request could not be read as JSON: {error}."),
            )
        };
        let collected = Limited::new(body, MAX_REPLY_BYTES).collect().await;
        let bytes = collected.map_err(|error| unreadable(&error))?.to_bytes();
        let body: Value = parse_lossily(&bytes).map_err(|error| unreadable(&error))?;

        let (replier, reply) = oneshot::channel();
        let request = Request {
            protocol,
            body,
            bytes: bytes.len(),
        };
        let _ = self.requests.send(Held { request, replier });
        let is_over = (StatusCode::GONE, "The conversation is over.".into());
        reply.await.map_err(|_| is_over)
    }

    fn is_let_in(&self, headers: &HeaderMap) -> bool {
        let values = HEADERS_WITH_A_KEY
            .iter()
            .filter_map(|&name| headers.get(name)?.to_str().ok());
        // The key may follow the word `Bearer`.
        let mut keys = values.filter_map(|value| value.split_whitespace().last());
        keys.any(|key| key == self.key)
    }
}
