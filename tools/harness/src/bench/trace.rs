//! What the device did in answer to one action, and the ways to count it.

use anyhow::{Context, Result};
use palm_abi::traps::Trap;
use palm_emulator::Call;

use super::profile::Profile;

/// The work that an action set off. Cycles count from its start.
#[derive(Default)]
pub struct Trace {
    pub cycles: u64,
    pub wake_ups: u64,
    pub calls: Vec<Call>,
    pub profile: Profile,
}

impl Trace {
    /// To the end of the last drawing in the first turn that draws.
    pub fn until_drawn(&self) -> Result<u64> {
        let last_drawing = |turn: &[Call]| turn.iter().rfind(|call| draws(call)).copied();
        let call = self.turns().find_map(last_drawing);
        Ok(call.context("nothing was drawn")?.ended)
    }

    /// To the end of its last bitmap, which is how boards are drawn.
    pub fn until_last_bitmap(&self) -> Result<u64> {
        let call = self
            .calls
            .iter()
            .rfind(|call| call.trap == Trap::WinDrawBitmap);
        Ok(call.context("nothing was drawn")?.ended)
    }

    /// To the start of the first drawing.
    pub fn until_drawing_starts(&self) -> Result<u64> {
        let call = self.calls.iter().find(|call| draws(call));
        Ok(call.context("nothing was drawn")?.started)
    }

    /// Each turn that draws, from asking for its event to the end of its last drawing.
    pub fn frames(&self) -> impl Iterator<Item = u64> {
        self.turns()
            .filter_map(|turn| Some(turn.iter().rfind(|call| draws(call))?.ended - turn[0].started))
    }

    /// The most cycles between two looks at the events, other than where play stops for an alert,
    /// or for a form that is no prompt.
    pub fn longest_stretch_in_play(&self, form_is_prompt: bool) -> u64 {
        let opens = |call: &Call| match call.trap {
            Trap::FrmDrawForm => !form_is_prompt,
            trap => matches!(trap, Trap::FrmCustomAlert | Trap::FrmHelp),
        };
        let starts = self.turns().skip(1).map(|turn| turn[0].started);
        let turns = self.turns().zip(starts.chain([self.cycles]));
        let in_play = turns.filter(|(turn, _)| !turn.iter().any(opens));
        in_play
            .map(|(turn, end)| end - turn[0].started)
            .max()
            .unwrap_or(0)
    }

    /// What an app that does nothing would pay too: starting, if it did, and taking one event.
    pub fn empty_app(&self) -> u64 {
        let first = |trap| self.calls.iter().find(|call| call.trap == trap);
        let calls = [Trap::SysAppStartup, Trap::EvtGetEvent]
            .into_iter()
            .filter_map(first);
        calls.map(|call| call.ended - call.started).sum()
    }

    /// The calls for one event each, starting with the one that fetched it.
    fn turns(&self) -> impl Iterator<Item = &[Call]> {
        self.calls
            .chunk_by(|_, next| next.trap != Trap::EvtGetEvent)
    }
}

fn draws(call: &Call) -> bool {
    use Trap::*;
    matches!(
        call.trap,
        WinDrawBitmap | WinDrawChars | WinEraseRectangle | WinInvertRectangle | FrmDrawForm
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use Trap::*;

    fn sample() -> Trace {
        let calls = [
            (EvtGetEvent, 0, 10),
            (EvtGetEvent, 20, 30),
            (WinDrawBitmap, 35, 40),
            (WinDrawChars, 42, 50),
            (SndDoCmd, 51, 55),
            (EvtGetEvent, 60, 70),
            (FrmDrawForm, 75, 175),
            (FrmHelp, 180, 900),
            (EvtGetEvent, 905, 915),
        ];
        let call = |(trap, started, ended)| Call {
            trap,
            pc: 0,
            started,
            ended,
        };
        Trace {
            cycles: 920,
            calls: calls.map(call).into(),
            ..Trace::default()
        }
    }

    #[test]
    fn drawing_is_timed_to_the_end_of_the_first_frame() {
        assert_eq!(sample().until_drawing_starts().unwrap(), 35);
        assert_eq!(sample().until_drawn().unwrap(), 50);
        assert_eq!(sample().until_last_bitmap().unwrap(), 40);
        assert_eq!(sample().empty_app(), 10);
        assert_eq!(sample().frames().collect::<Vec<_>>(), [30, 115]);
        assert!(Trace::default().until_drawn().is_err());
    }

    #[test]
    fn a_stretch_in_play_runs_from_event_to_event_and_opens_no_form_but_a_prompt() {
        let mut trace = sample();
        assert_eq!(trace.longest_stretch_in_play(true), 40);
        trace.calls.retain(|call| call.trap != FrmHelp);
        assert_eq!(trace.longest_stretch_in_play(false), 40);
        assert_eq!(trace.longest_stretch_in_play(true), 845);
    }
}
