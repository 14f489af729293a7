//! What a dictionary knows about a word, beyond its letters.

/// Who uses a word. Every word scores alike, but Bogest's computer chooses its words by this.
///
/// The numbers are the marks that a link stores, where 0 stands for no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Usage {
    /// It has a rude sense, so the computer never plays it.
    Rude = 1,
    /// Neither of the others.
    Plain = 2,
    /// Most people know it.
    Familiar = 3,
}
