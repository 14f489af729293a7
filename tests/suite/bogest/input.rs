//! A round by each way of entering words, and what each entry looks and sounds like.

use anyhow::Result;
use games::bogest::PROFILE;
use games::bogest::rules::{PLAYER, Phase, Rules};
use games::bogest::screen::centre_of;
use games::resources::bogest::{play, review};
use harness::games::bogest::bot::{Word, drag_word, tap_word};
use harness::stored::saved_game;
use harness::stylus::Stylus;
use palm_emulator::{Button, Device, Model};

use super::Lockstep;
use crate::support::{assert_says, golden, shows_pause, tap_text};

/// Plays a round to its end, and leaves the review with Enter.
fn round_by(toggled: &[&str], enter: impl FnMut(&mut Model, &Word) -> Result<()>) -> Result<()> {
    let mut lockstep = Lockstep::under_way(toggled)?;
    lockstep.play_by(lockstep.words.len() / 8, enter)?;
    lockstep.palm.wait(180_000)?;
    lockstep.wait_for(Phase::Review)?;
    lockstep.palm.write("\n")?;
    assert_says(
        &lockstep.palm,
        &format!("Score {}", lockstep.rules.total(PLAYER)),
    );
    Ok(())
}

/// The same, moving a focus. The inputs are up, down, left, right, pick and finish.
fn round_by_focus<T: Copy>(
    toggled: &[&str],
    [up, down, left, right, pick, finish]: [T; 6],
    send: impl Fn(&mut Model, T) -> palm_emulator::Result<()>,
) -> Result<()> {
    let mut focus = 0_u8;
    round_by(toggled, |palm, word| {
        for &square in &word.path {
            for (from, to, less, more) in [
                (focus / 4, square / 4, up, down),
                (focus % 4, square % 4, left, right),
            ] {
                (0..from.abs_diff(to))
                    .try_for_each(|_| send(palm, if to < from { less } else { more }))?;
            }
            send(palm, pick)?;
            focus = square;
        }
        Ok(send(palm, finish)?)
    })
}

#[test]
fn by_dragging() -> Result<()> {
    round_by(&[], |palm, word| drag_word(palm, &word.path))
}

#[test]
fn by_spelling_in_graffiti() -> Result<()> {
    round_by(&[], |palm, word| {
        let end = if word.text.len() % 2 == 0 { ' ' } else { '\n' };
        let (first, rest) = word.text.split_at(1);
        Ok(palm.write(&format!("{first}\x08{first}{}{end}", rest.to_lowercase()))?)
    })
}

#[test]
fn by_pairs_of_digits() -> Result<()> {
    round_by(&[], |palm, word| {
        let picks: String = word
            .path
            .iter()
            .map(|square| format!("{}{}\n", square / 4 + 1, square % 4 + 1))
            .collect();
        Ok(palm.write(&(picks + " "))?)
    })
}

#[test]
fn by_arrow_keys() -> Result<()> {
    round_by_focus(&[], *b"\x1E\x1F\x1C\x1D\n ", |palm, key| {
        palm.key(key.into(), 0)
    })
}

#[test]
fn by_i_j_k_and_l() -> Result<()> {
    round_by_focus(&["I, J, K, L move the focus"], *b"iKjl\n ", |palm, key| {
        palm.key(key.into(), 0)
    })
}

#[test]
fn by_the_hardware_buttons() -> Result<()> {
    use Button::*;
    round_by_focus(
        &[],
        [Up, Down, Address, ToDo, Memo, DateBook],
        Model::button,
    )
}

#[test]
fn the_buttons_go_back_to_the_system_outside_a_game() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.button(Button::Memo)?;
    assert_eq!(lockstep.palm.running(), None);
    Ok(())
}

/// The pitches that finishing `path` sounds.
fn finish(palm: &mut Model, path: &[u8]) -> Result<Vec<u32>> {
    path.iter()
        .try_for_each(|&square| palm.touch(centre_of(square)))?;
    palm.take_meter();
    tap_word(palm, &[])?;
    Ok(palm.meter().tones.iter().map(|tone| tone.hertz).collect())
}

#[test]
fn a_hit_a_repeat_and_a_miss_each_look_and_sound_different() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    let word = &lockstep.words[0].path;
    let mut tunes = Vec::new();
    for (path, says, name) in [
        (&word[..], "point", "first-hit"),
        (word, "Already found", "repeat"),
        (&[0, 1, 2, 3, 7], "Not a word", "miss"),
    ] {
        let tune = finish(&mut lockstep.palm, path)?;
        assert!(!tune.is_empty() && !tunes.contains(&tune), "{tune:?}");
        tunes.push(tune);
        assert_says(&lockstep.palm, says);
        golden(&mut lockstep.palm, &format!("bogest/{name}"))?;
    }
    let mut quiet = Lockstep::under_way(&["Beep at a miss"])?;
    assert_eq!(finish(&mut quiet.palm, &[0, 1, 2, 3, 7])?, [0_u32; 0]);
    Ok(())
}

#[test]
fn a_square_disappears_while_it_is_in_use() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&["Letters disappear in use"])?;
    [0, 5, 6, 7, 7]
        .iter()
        .try_for_each(|&square| lockstep.palm.touch(centre_of(square)))?;
    lockstep.palm.write("44")?;
    golden(&mut lockstep.palm, "bogest/disappearing")
}

#[test]
fn a_word_entered_before_the_dictionary_is_checked_is_judged_by_it() -> Result<()> {
    let Lockstep {
        mut palm, words, ..
    } = Lockstep::under_way(&[])?;
    let word = words.iter().find(|word| word.path.len() == 3).unwrap();
    // The check needs ten idle turns of the event loop, and each input here gives it one.
    palm.launch_under_pen("Bogest", 80, 80)?;
    palm.pen_up()?;
    let [first, second, third] = [0, 1, 2].map(|place| centre_of(word.path[place]));
    palm.pen_down(first.x as i16, first.y as i16)?;
    for next in [second, third] {
        palm.pen_move(next.x as i16, next.y as i16)?;
    }
    palm.pen_up()?;
    palm.leave()?;
    let (_, rules) = saved_game::<Rules>(&mut palm, &PROFILE)?;
    assert!(rules.found.words().has(word.text.as_bytes()));
    Ok(())
}

#[test]
fn a_tab_that_is_left_before_it_is_drawn_does_not_stay_dark() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.end_round()?;
    lockstep.palm.press(review::MISSED_BOUNDS)?;
    lockstep.palm.wait(5_000)?;
    let tab = review::COMPUTER_BOUNDS.center();
    lockstep.palm.pen_down(tab.x as i16, tab.y as i16)?;
    lockstep.palm.button(Button::DateBook)?;
    lockstep.palm.pen_up()?;
    Ok(lockstep.palm.repaint()?)
}

#[test]
fn a_tab_whose_tap_only_ends_a_pause_does_not_stay_dark() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.end_round()?;
    lockstep.palm.command('n')?;
    tap_text(&mut lockstep.palm, "Give Up")?;
    tap_text(&mut lockstep.palm, "Cancel")?;
    assert!(shows_pause(&mut lockstep.palm, play::TABLE)?);
    lockstep.palm.press(review::MISSED_BOUNDS)?;
    Ok(lockstep.palm.repaint()?)
}
