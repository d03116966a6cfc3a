//! The state of one conversation. The other files of this folder add what the player can do.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use hashlab_corpus::{Case, Client, Event, Step, Trace, World};
use hashlab_subject::call::{Call, Failure, Response};
use hashlab_subject::conversation::Conversation;
use hashlab_subject::drive::{Driver, Page};
use hashlab_text::cut;

use crate::run::Exchange;

pub(super) struct Player<'a> {
    pub(super) case: &'a Case,
    pub(super) driver: &'a Driver,
    pub(super) conversation: Conversation<'a>,
    pub(super) world: World,
    pub(super) trace: Trace,
    pub(super) exchanges: Vec<Exchange>,
    /// The last calls that got no answer.
    pub(super) unanswered: Vec<Call>,
    /// The position of the step under way, or none during the read that a case leaves implicit.
    pub(super) position: Option<usize>,
    /// The replies so far. The oracle knows each by its index here.
    pub(super) pages: Vec<Rc<Page<'a>>>,
    /// The index of each labelled reply.
    pub(super) labels: HashMap<String, usize>,
    /// The replies to reads whose rows were held against a file.
    pub(super) verified_reads: HashSet<Rc<str>>,
    /// The permission bits of the files whose mode the case has set.
    pub(super) modes: BTreeMap<String, u32>,
}

impl<'a> Player<'a> {
    pub(super) fn new(case: &'a Case, conversation: Conversation<'a>, world: World) -> Self {
        Self {
            case,
            driver: conversation.driver,
            conversation,
            world,
            trace: Trace::default(),
            exchanges: Vec::new(),
            unanswered: Vec::new(),
            position: None,
            pages: Vec::new(),
            labels: HashMap::new(),
            verified_reads: HashSet::new(),
            modes: BTreeMap::new(),
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        self.trace.push(self.position, event);
    }

    /// Sends a call, and gives the position of its exchange. An uncaught exception ends the case.
    pub(super) fn send(&mut self, step: &Step, call: Call) -> Result<usize, Failure> {
        let exchange = self.exchange(step.client, call)?;
        exception_in(&self.exchanges[exchange].response).map_or(Ok(exchange), Err)
    }

    pub(super) fn exchange(&mut self, client: Client, call: Call) -> Result<usize, Failure> {
        let answer = self.conversation.call(client, &call);
        let (response, elapsed) = answer.inspect_err(|_| self.unanswered = vec![call.clone()])?;
        self.exchanges.push(Exchange {
            step: self.position,
            call,
            response,
            elapsed,
            attempt: None,
        });
        Ok(self.exchanges.len() - 1)
    }

    /// How a call spells a path of the case.
    pub(super) fn spell(&self, path: &str) -> String {
        self.conversation.spell(self.case.real_name(path))
    }
}

pub(super) fn exception_in(response: &Response) -> Option<Failure> {
    response
        .is_exception
        .then(|| Failure::Exception(cut(&response.text, 200)))
}
