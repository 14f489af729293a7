//! Replaces look-ups in the address table by addresses relative to the program counter.
//!
//! A 68000 reaches only 32 KB that way, so gcc sends every call and constant through the table. Where
//! a first link shows that the target is in reach, the short form is smaller and faster, and its table
//! entry goes from both the file and the heap. No rewrite adds bytes, so what was in reach stays so.

use std::collections::HashMap;
use std::ops::Range;

use crate::image::{Image, Place};

/// Less a margin for alignment, which may shift as the code shrinks.
const REACH: usize = 0x7F00;

pub fn shorten(assembly: &str, first_link: &Image) -> String {
    let extents: HashMap<&str, Range<usize>> = (first_link.symbols.iter())
        .filter_map(|symbol| match symbol.place {
            Place::Code(start) => Some((symbol.name.as_str(), start..start + symbol.size)),
            Place::Globals(_) => None,
        })
        .collect();
    rewrite(assembly, &extents)
}

fn rewrite(assembly: &str, extents: &HashMap<&str, Range<usize>>) -> String {
    let mut output = String::new();
    let mut function = None;
    let mut lines = assembly.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some(name) = function_named_by(line) {
            function = extents.get(name);
        }
        let short = look_up(line)
            .filter(|(target, _)| is_in_reach(function, extents.get(target)))
            .and_then(|(target, destination)| {
                let transfer = lines.peek().and_then(|next| branch_for(next, destination));
                if let Some(branch) = transfer {
                    lines.next();
                    Some(format!("\t{branch} {target}"))
                } else if destination == "-(%sp)" {
                    Some(format!("\tpea {target}:w(%pc)"))
                } else {
                    (destination.starts_with("%a"))
                        .then(|| format!("\tlea {target}:w(%pc),{destination}"))
                }
            });
        output += short.as_deref().unwrap_or(line);
        output.push('\n');
    }
    output
}

fn function_named_by(line: &str) -> Option<&str> {
    line.strip_prefix("\t.type\t")?.strip_suffix(", @function")
}

/// The target and destination of `move.l target@GOT(%a5),destination`.
fn look_up(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("\tmove.l ")?.split_once("@GOT(%a5),")
}

/// The branch that can replace a call or jump through a register which no call preserves.
fn branch_for(line: &str, register: &str) -> Option<&'static str> {
    let (operation, operand) = line.trim().strip_suffix(')')?.split_once(" (")?;
    match operation {
        _ if operand != register || !["%a0", "%a1"].contains(&register) => None,
        "jsr" => Some("bsr.w"),
        "jmp" => Some("bra.w"),
        _ => None,
    }
}

fn is_in_reach(function: Option<&Range<usize>>, target: Option<&Range<usize>>) -> bool {
    function.zip(target).is_some_and(|(function, target)| {
        [function.start, function.end]
            .iter()
            .all(|site| site.abs_diff(target.start) < REACH)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(body: &str) -> String {
        let extents = [
            ("caller", 100..200),
            ("near", 30_000..30_010),
            ("far", 33_000..33_010),
        ];
        let header = "\t.type\tcaller, @function\n";
        rewrite(&format!("{header}{body}"), &extents.into()).replace(header, "")
    }

    #[test]
    fn shortens_what_is_in_reach() {
        for (long, short) in [
            ("near@GOT(%a5),%a0\n\tjsr (%a0)", "bsr.w near"),
            ("near@GOT(%a5),%a1\n\tjmp (%a1)", "bra.w near"),
            ("near@GOT(%a5),-(%sp)", "pea near:w(%pc)"),
            (
                "near@GOT(%a5),%a2\n\tjsr (%a2)",
                "lea near:w(%pc),%a2\n\tjsr (%a2)",
            ),
            (
                "near@GOT(%a5),%a0\n\tjsr (%a1)",
                "lea near:w(%pc),%a0\n\tjsr (%a1)",
            ),
        ] {
            assert_eq!(
                rewritten(&format!("\tmove.l {long}\n")),
                format!("\t{short}\n")
            );
        }
    }

    #[test]
    fn leaves_the_rest() {
        for long in [
            "\tmove.l far@GOT(%a5),%a0\n\tjsr (%a0)\n",
            "\tmove.l global@GOT(%a5),%a0\n",
            "\tmove.l near@GOT(%a5),%d0\n",
        ] {
            assert_eq!(rewritten(long), long);
        }
    }
}
