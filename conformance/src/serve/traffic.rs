//! Which replies the client had when it wrote a call, and which calls it has cancelled.
//!
//! Time is counted in bytes of stdin. If a reply went out when 500 bytes had arrived, then a call that starts at byte
//! 400 was written without it, however late the server gets round to that call.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use hashlab_engine::{Cancellation, Delivery};
use rmcp::RoleServer;
use rmcp::model::{JsonRpcMessage, RequestId};
use rmcp::service::{RxJsonRpcMessage, TxJsonRpcMessage};
use rmcp::transport::Transport;

#[derive(Clone, Default)]
pub(super) struct Traffic(Arc<Mutex<Ledger>>);

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) bytes_read: u64,
    /// The calls that the session has yet to take.
    waiting: HashMap<RequestId, Arrival>,
    /// Those that it has taken and not settled, oldest first.
    in_flight: VecDeque<InFlight>,
}

#[derive(Default)]
struct Arrival {
    first_byte: u64,
    cancellation: Cancellation,
}

struct InFlight {
    id: RequestId,
    cancellation: Cancellation,
    /// The bytes that had arrived when its reply went out.
    answered_at: Option<u64>,
}

impl InFlight {
    /// Whether the client could have had the reply when it began the message that starts at this byte.
    fn was_answered_before(&self, first_byte: u64) -> bool {
        self.answered_at
            .is_some_and(|arrived| arrived <= first_byte)
    }
}

/// What the session must know before it takes a call.
pub(super) struct Turn {
    /// What has become of the oldest replies in flight.
    pub(super) deliveries: Vec<Delivery>,
    pub(super) cancellation: Cancellation,
}

impl Traffic {
    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Ledger {
    pub(super) fn note_call(&mut self, id: RequestId, first_byte: u64) {
        self.waiting.insert(
            id,
            Arrival {
                first_byte,
                ..Arrival::default()
            },
        );
    }

    /// A cancellation that was written after the reply went out comes too late. opencode sends one for every call.
    pub(super) fn note_cancelled(&mut self, id: &RequestId, first_byte: u64) {
        let waiting = self.waiting.get(id).map(|call| &call.cancellation);
        let taken = self.in_flight.iter().rfind(|call| call.id == *id);
        let taken = taken.filter(|call| !call.was_answered_before(first_byte));
        if let Some(cancellation) = waiting.or(taken.map(|call| &call.cancellation)) {
            cancellation.cancel();
        }
    }

    fn note_answered(&mut self, id: &RequestId) {
        self.waiting.remove(id);
        let arrived = self.bytes_read + bytes_unread();
        if let Some(call) = self.in_flight.iter_mut().rfind(|call| call.id == *id) {
            call.answered_at.get_or_insert(arrived);
        }
    }

    /// None if the call has been cancelled already.
    pub(super) fn take_call(&mut self, id: &RequestId) -> Option<Turn> {
        let Arrival {
            first_byte,
            cancellation,
        } = self.waiting.remove(id).unwrap_or_default();
        if cancellation.is_cancelled() {
            return None;
        }
        let mut deliveries = Vec::new();
        while let Some(oldest) = self.in_flight.front() {
            // A client throws away the reply to a call that it has cancelled.
            if oldest.cancellation.is_cancelled() {
                deliveries.push(Delivery::Lost);
            } else if oldest.was_answered_before(first_byte) {
                deliveries.push(Delivery::Received);
            } else {
                break;
            }
            self.in_flight.pop_front();
        }
        self.in_flight.push_back(InFlight {
            id: id.clone(),
            cancellation: cancellation.clone(),
            answered_at: None,
        });
        Some(Turn {
            deliveries,
            cancellation,
        })
    }
}

/// What the client has written to stdin, and the server has not read yet.
#[cfg(unix)]
fn bytes_unread() -> u64 {
    rustix::io::ioctl_fionread(rustix::stdio::stdin()).unwrap_or(0)
}

#[cfg(not(unix))]
fn bytes_unread() -> u64 {
    0
}

/// A transport that notes when each reply goes out.
pub(super) struct Watched<T> {
    pub(super) inner: T,
    pub(super) traffic: Traffic,
}

impl<T: Transport<RoleServer>> Transport<RoleServer> for Watched<T> {
    type Error = T::Error;

    fn send(
        &mut self,
        message: TxJsonRpcMessage<RoleServer>,
    ) -> impl Future<Output = Result<(), Self::Error>> + Send + 'static {
        let id = match &message {
            JsonRpcMessage::Response(response) => Some(&response.id),
            JsonRpcMessage::Error(error) => error.id.as_ref(),
            _ => None,
        };
        if let Some(id) = id {
            self.traffic.ledger().note_answered(id);
        }
        self.inner.send(message)
    }

    fn receive(&mut self) -> impl Future<Output = Option<RxJsonRpcMessage<RoleServer>>> + Send {
        self.inner.receive()
    }

    fn close(&mut self) -> impl Future<Output = Result<(), Self::Error>> + Send {
        self.inner.close()
    }
}
