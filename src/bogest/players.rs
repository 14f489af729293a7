//! The named players and their best scores.

use heapless::Vec;

use crate::codec::{Codec, Stored};
pub use crate::shell::scores::MAX_NAME_LENGTH;

/// The most players.
pub const MAX_PLAYERS: usize = 51;
/// Who plays until someone gives a name.
pub const GUEST: &[u8] = b"Guest";

/// Someone who plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// In Windows-1252.
    pub name: Vec<u8, MAX_NAME_LENGTH, u8>,
    /// The best scores in games of one round and of four.
    pub best: [u16; 2],
}

/// The players, in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players(pub Vec<Player, MAX_PLAYERS, u8>);

impl Players {
    /// The place of the player with this name, or else the number of players.
    pub fn place_of(&self, name: &[u8]) -> usize {
        self.0
            .iter()
            .take_while(|player| player.name != name)
            .count()
    }

    /// The player with this name, who is added if new. None if there is no room for one more, or
    /// for the name.
    pub fn enrol(&mut self, name: &[u8]) -> Option<&mut Player> {
        let place = self.place_of(name);
        if place == self.0.len() {
            let name = Vec::from_slice(name).ok()?;
            self.0.push(Player { name, best: [0; 2] }).ok()?;
        }
        self.0.get_mut(place)
    }
}

impl Stored for Players {
    fn transfer(&mut self, codec: &mut Codec) {
        for player in codec.length(&mut self.0) {
            codec.byte_list(&mut player.name);
            codec.word(&mut player.best[0]);
            codec.word(&mut player.best[1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifty_one_players_fit_and_each_is_found_again() {
        let mut players = Players::default();
        for number in 0..51 {
            players.enrol(number.to_string().as_bytes()).unwrap().best[1] = number;
        }
        assert_eq!(players.enrol(b"Ada"), None);
        assert_eq!(players.enrol(b"50").unwrap().best, [0, 50]);
    }
}
