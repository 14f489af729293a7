//! Plants each thing that a Palm III cannot run, and sees the build refuse it.

use anyhow::Result;
use device_build::{Builder, package};
use palm_resources::App;
use palm_resources::database::{MAX_ITEM_SIZE, Resource};

fn build(label: &str, c: &str, resources: Vec<Resource>) -> Result<Vec<u8>> {
    let app = App {
        name: "Planted".into(),
        creator: *b"Test",
        stack: 4096,
        resources,
    };
    package(&Builder::new()?.link(&format!("check-{label}"), c)?, app)
}

fn refusal(label: &str, c: &str) -> String {
    format!("{:#}", build(label, c, Vec::new()).expect_err(label))
}

/// It goes after a jump table, which the check has to find its way past.
fn planted(assembly: &str) -> String {
    let cases: String = (0..12)
        .map(|case| format!("case {case}: __asm__ volatile(\"moveq #{case},%d0\"); break;"))
        .collect();
    format!(
        "void palm_main(void) {{
           // In a loop, gcc loads the table's address in another way.
           while (TimGetSeconds()) switch (TimGetTicks()) {{ {cases} }}
           switch (TimGetTicks()) {{ {cases} }}
           __asm__ volatile(\".chip 68020; {assembly}; .chip 68000\");
         }}"
    )
}

#[test]
fn accepts_a_jump_table_and_a_known_trap() -> Result<()> {
    let image = Builder::new()?.link("check-table", &planted("nop"))?;
    let table_jump = [0x4E, 0xFB];
    assert!(image.code.as_chunks().0.contains(&table_jump));
    Ok(())
}

#[test]
fn refuses_later_instructions_and_addressing_modes() {
    for assembly in [
        "extb.l %d0",
        "mulu.l %d1,%d0",
        "divs.l %d1,%d0",
        "bfextu %d0{#1:#2},%d1",
        "bsr.l palm_main",
        "link.l %a6,#-8",
        "rtd #4",
        "tst.l %a0",
        "cmpi.w #1,palm_main:w(%pc)",
        "move.w (%a0,%d0.w*2),%d1",
        "move.w %d1,(%a0,%d0.w*4)",
        "move.w (1000,%a0,%d0.w),%d1",
        "move.l ([4,%a0]),%d0",
        "trap #7",
    ] {
        let message = refusal("instruction", &planted(assembly));
        assert!(
            message.contains("in palm_main") && message.contains("on a 68000"),
            "{assembly}: {message}"
        );
    }
}

#[test]
fn refuses_traps_that_are_later_or_unlisted() {
    for (number, reason) in [
        ("A34A", "Palm OS 3.0 has no trap A34A"),
        ("A2AB", "Palm OS 3.0 has no trap A2AB"),
        ("A08C", "trap A08C is not in the table"),
    ] {
        let message = refusal("trap", &planted(&format!("trap #15; .word 0x{number}")));
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn refuses_code_that_would_have_to_be_patched() {
    let message = refusal("absolute", &planted("pea palm_main:l"));
    assert!(message.contains("absolute address"), "{message}");
}

#[test]
fn refuses_code_over_the_limit() {
    let c = "const char table[65000] = {1};
             void palm_main(void) { MemChunkFree((void *)table); }";
    let message = refusal("large", c);
    assert!(message.contains("resource code 1 is 65"), "{message}");
}

#[test]
fn refuses_any_other_resource_over_the_limit() {
    let with_size = |size| {
        let resource = Resource {
            kind: *b"tSTR",
            id: 7,
            data: vec![1; size],
        };
        build("resource", "void palm_main(void) {}", vec![resource])
    };
    assert!(with_size(MAX_ITEM_SIZE).is_ok());
    let message = with_size(MAX_ITEM_SIZE + 1).unwrap_err().to_string();
    assert!(message.contains("tSTR 7 is 64721 bytes"), "{message}");
}

#[test]
fn only_what_is_out_of_reach_goes_through_the_address_table() -> Result<()> {
    let table_entries = |size: usize| -> Result<usize> {
        let c = format!(
            "const char text[{size}] = \"text\";
             const char *palm_main(void) {{ return text; }}"
        );
        let image = Builder::new()?.link(&format!("check-reach-{size}"), &c)?;
        Ok(image.pointers.len())
    };
    assert_eq!(table_entries(10)?, 1, "palm_main, for the start-up code");
    assert_eq!(table_entries(40_000)?, 2, "and now the text");
    Ok(())
}
