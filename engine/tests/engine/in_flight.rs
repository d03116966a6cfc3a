//! A reply counts as seen only by the calls that were written after it arrived.

use hashlab_engine::{Delivery, Kind, Outcome};

use crate::client::{Client, assert_applied, assert_refused, lines, refusing, writers};

#[test]
fn a_read_in_flight_does_not_vouch_for_a_range() {
    for engine in refusing() {
        let mut client = Client::new(&engine, lines("a b c d e"));
        let rows = client.read();
        client.put(lines("a b C d e"));
        let fresh = client.read();
        client.is_hasty = true;
        assert_eq!(
            client.replace_range(&rows[&1], &rows[&5], &["x"]).outcome,
            Outcome::Refused
        );
        assert_eq!(client.text(), lines("a b C d e"));
        client.is_hasty = false;
        assert_applied(&client.replace(&fresh[&3], &["x"]));
    }
}

#[test]
fn a_refusal_in_flight_does_not_vouch_for_a_write() {
    for engine in writers(refusing()) {
        let mut client = Client::new(&engine, lines("a b c d e"));
        let rows = client.read();
        client.put(lines("a b C d e"));
        client.replace(&rows[&3], &["x"]);
        client.is_hasty = true;
        assert_refused(&client.write("mine\n"), Kind::StaleFile, "has changed");
    }
}

#[test]
fn what_a_reply_showed_is_known_afterwards_though_later_calls_changed_the_file() {
    for engine in refusing() {
        let mut client = Client::new(&engine, lines("a b c d e"));
        let top = client.page(1..=2);
        let bottom = client.page(3..=5);
        client.is_hasty = true;
        assert_applied(&client.replace(&top[&1], &["x", "y"]));
        assert_applied(&client.replace(&top[&2], &["z"]));
        client.is_hasty = false;
        assert_applied(&client.replace_range(&bottom[&3], &bottom[&5], &["end"]));
        assert_eq!(client.text(), lines("x y z end"));
    }
}

#[test]
fn a_reply_that_was_lost_shows_nothing() {
    for engine in writers(refusing()) {
        let mut client = Client::new(&engine, "theirs\n");
        client.read();
        client.session.settle_oldest_reply(Delivery::Lost);
        assert_refused(&client.write("mine\n"), Kind::NotRead, "not been shown");
    }
}
