//! Reads every instruction of the linked code, and refuses what a Palm III could not run.

use anyhow::{Context, Result, bail, ensure};
use palm_abi::traps::Trap;

use crate::image::Image;
use crate::instructions;

const SYSTEM_CALL: u16 = 0x4E4F;

pub fn check(image: &Image) -> Result<()> {
    let words: Vec<u16> = image.code[..image.instructions_end]
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_be_bytes(pair))
        .collect();
    let mut at = 0;
    while at < words.len() {
        let rest = &words[at..];
        let length =
            check_instruction(rest).with_context(|| format!("in {}", image.describe(2 * at)))?;
        at += length;
        if is_table_jump(rest) {
            // Skip the table. The code after it always starts with a label.
            at = image.label_after(2 * at) / 2;
        }
    }
    Ok(())
}

fn check_instruction(words: &[u16]) -> Result<usize> {
    let Some(length) = instructions::length(words) else {
        bail!(
            "{:04X} is not an instruction and addressing mode that an app may use on a 68000",
            words[0]
        );
    };
    if let [SYSTEM_CALL, number, ..] = *words {
        ensure!(
            is_in_palm_os_3_0(number),
            "Palm OS 3.0 has no trap {number:04X}"
        );
        ensure!(
            Trap::from_number(number).is_some(),
            "trap {number:04X} is not in the table in palm/abi"
        );
    }
    Ok(length)
}

/// Whether this is the `jmp table(pc,rN.w)` of a `switch`. Its jump table follows it.
fn is_table_jump(words: &[u16]) -> bool {
    matches!(*words, [0x4EFB, index, ..] if index & 0x0FFF == 2)
}

fn is_in_palm_os_3_0(number: u16) -> bool {
    /// A slot that was empty until 3.1.
    const INTL_DISPATCH: u16 = 0xA2AB;
    (0xA000..=0xA345).contains(&number) && number != INTL_DISPATCH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn palm_os_3_0_has_every_trap_in_the_table() {
        for &trap in Trap::ALL {
            assert!(is_in_palm_os_3_0(trap as u16), "{trap:?}");
        }
    }
}
