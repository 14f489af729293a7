//! Template.

use anyhow::Result;
use games::resources::template::title;
use harness::built;
use harness::games::template::GAME;
use harness::stylus::Stylus;

use crate::support::{assert_says, golden, instant_model};

#[test]
fn a_game_is_played_to_the_score_table() -> Result<()> {
    let palm = &mut built::launch(instant_model(), GAME.manifest())?;
    golden(palm, "template/title")?;
    palm.press(title::PLAY_BOUNDS)?;
    (GAME.play)(palm, 3)?;
    GAME.finish(palm, "ada")?;
    assert_says(palm, "ada 3");
    Ok(())
}

#[test]
fn a_numbered_game_has_its_golden_screens() -> Result<()> {
    let palm = &mut built::launch(instant_model(), GAME.manifest())?;
    palm.play_number(1999)?;
    (GAME.play)(palm, 12)?;
    golden(palm, "template/play")?;
    (GAME.play_to_lose)(palm)?;
    golden(palm, "template/over")
}
