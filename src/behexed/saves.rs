//! Save and Resume Game: one game, kept apart from the game in play.

use super::Behexed;
use super::rules::Rules;
use crate::codec::{Codec, Stored};
use crate::platform::Platform;
use crate::resources::behexed::alert;
use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::shell::{Session, Shell, Stage};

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
    #[inline(never)]
    fn transfer(&mut self, codec: &mut Codec) {
        self.session.transfer(codec);
        self.rules.transfer(codec);
    }
}

/// The serial of the kept game, if there is one.
pub fn kept_serial<P: Platform>(shell: &mut Shell<P>) -> Option<u32> {
    let KeptGame { session, .. } = shell.store.read(KEPT_GAME);
    (session.stage == Stage::Playing).then_some(session.serial)
}

impl<P: Platform> Behexed<P> {
    #[inline(never)]
    pub(super) fn save(&mut self, shell: &mut Shell<P>) {
        // Reading comes first, so that a save from a newer version is not overwritten unasked.
        let mut kept: KeptGame = shell.store.read(KEPT_GAME);
        kept.session.clone_from(shell.session());
        kept.rules.clone_from(&self.rules);
        self.is_saved = shell.store.save(KEPT_GAME, &mut kept);
        shell.note_change();
    }

    #[inline(never)]
    pub(super) fn resume(&mut self, shell: &mut Shell<P>) {
        let kept: KeptGame = shell.store.read(KEPT_GAME);
        if kept.session.stage != Stage::Playing {
            shell.alert(alert::NO_SAVE, b"");
        } else if shell.may_abandon() {
            self.rules.clone_from(&kept.rules);
            self.take_up_game(shell);
            self.is_saved = true;
            shell.resume(&kept.session);
        }
    }
}
