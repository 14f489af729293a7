//! Save and Resume Game: one game, kept apart from the game in play.

use palm::Platform;

use super::rules::Rules;
use crate::codec::{Codec, Stored};
use crate::resources::behexed::alert;
use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::shell::{Context, Session, Stage};

const KEPT_GAME: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "saved game",
};

/// Its session goes with it, so that it is the same game however often it is resumed.
#[derive(Default)]
struct KeptGame {
    session: Session,
    rules: Rules,
}

impl Stored for KeptGame {
    fn transfer(&mut self, codec: &mut Codec) {
        self.session.transfer(codec);
        self.rules.transfer(codec);
    }
}

/// The serial of the kept game, if there is one.
pub fn kept_serial<P: Platform>(context: &mut Context<P>) -> Option<u32> {
    let KeptGame { session, .. } = context.store.read(KEPT_GAME);
    (session.stage == Stage::Playing).then_some(session.serial)
}

/// Keeps the game in play, and returns whether it could.
pub fn keep<P: Platform>(context: &mut Context<P>, rules: &Rules) -> bool {
    // Reading comes first, so that a save from a newer version is not overwritten unasked.
    let mut kept: KeptGame = context.store.read(KEPT_GAME);
    kept.session.clone_from(context.session());
    kept.rules.clone_from(rules);
    context.store.save(KEPT_GAME, &mut kept)
}

/// Puts the kept game in play, and returns whether it did.
pub fn resume<P: Platform>(context: &mut Context<P>, rules: &mut Rules) -> bool {
    let kept: KeptGame = context.store.read(KEPT_GAME);
    if kept.session.stage != Stage::Playing {
        context.alert(alert::NO_SAVE, b"");
        return false;
    }
    let agrees = context.may_abandon();
    if agrees {
        rules.clone_from(&kept.rules);
        context.resume(&kept.session);
    }
    agrees
}
