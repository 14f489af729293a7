//! What each pass of the compactor changes, and similar code that it must leave alone.

use device_build::compact;

/// Compacts functions `f0`, `f1` and so on. In their bodies, `;` separates the statements and
/// registers have no `%`.
fn compacted(bodies: &[&str]) -> Vec<String> {
    let function = |(body, number): (&&str, usize)| {
        let registers = (0..8).flat_map(|n| [format!("d{n}"), format!("a{n}")]);
        let body = (registers.chain(["sp".into()])).fold(body.to_string(), |body, name| {
            body.replace(&name, &format!("%{name}"))
        });
        format!("\t.type\tf{number}, @function\nf{number}:\n\t{body}\n\t.size\tf{number}, 0\n")
    };
    let assembly: String = bodies.iter().zip(0..).map(function).collect();
    let output = compact(&assembly).unwrap().replace('%', "");
    let body = |text: &str| {
        let lines = text.lines().skip(2).map(str::trim);
        let lines: Vec<_> = lines
            .take_while(|line| !line.starts_with(".size"))
            .collect();
        lines.join("; ")
    };
    output.split("\t.type ").skip(1).map(body).collect()
}

#[test]
fn a_register_that_never_changes_is_not_saved() {
    let code = "movem.l #4132,-(sp); not.l d3; cmp.l d0,a2; jsr (a0); movem.l (sp)+,#9224; rts";
    assert_eq!(
        compacted(&[code]),
        ["move.l d3,-(sp); not.l d3; cmp.l d0,a2; jsr (a0); move.l (sp)+,d3; rts"]
    );
}

#[test]
fn a_register_stays_saved_if_it_may_change_or_the_stack_is_read() {
    for (register, body) in [
        ("a2", "move.b (a2)+,d0"),
        ("a2", "tst.b -(a2)"),
        ("a2", "exg a2,d0"),
        ("a2", "movem.l (a0),#1024"),
        ("d3", "seq d3"),
        ("d3", ".L1:; dbra d3,.L1"),
        ("a2", "add.w 8(sp),d0"),
    ] {
        let code = format!("move.l {register},-(sp); {body}; move.l (sp)+,{register}; rts");
        assert_eq!(compacted(&[&code]), [code]);
    }
}

#[test]
fn a_register_is_cleared_before_a_load_instead_of_masked_after_it() {
    let code = "move.w d3,d0; addq.w #2,d0; and.l #65535,d0; move.b d1,0(a0,d0.l)";
    let faster = "moveq #0,d0; move.w d3,d0; addq.w #2,d0; move.b d1,0(a0,d0.l)";
    assert_eq!(compacted(&[code]), [faster]);
    for code in [
        "move.b 0(a2,d0.w),d0; and.l #255,d0; move.l d0,(a0)",
        "move.b (a2),d0; add.b 0(a2,d0.l),d0; and.l #255,d0; move.l d0,(a0)",
        "move.b (a2),d0; addq.w #1,d0; and.l #255,d0; move.l d0,(a0)",
        "move.w (a2),d0; and.l #255,d0; move.l d0,(a0)",
        "move.b (a2),d0; .L1:; and.l #255,d0; move.l d0,(a0)",
        "move.b (a2),d0; and.l #255,d0; smi d1",
        "move.b (a2),d0; and.l #255,d0; move.l d0,a0; smi d1",
    ] {
        assert_eq!(compacted(&[code]), [code]);
    }
}

#[test]
fn a_helper_is_called_by_a_relative_branch() {
    assert_eq!(compacted(&["jbsr helper; rts"]), ["bsr.w helper; rts"]);
}

#[test]
fn a_call_out_of_reach_goes_through_a_trampoline() {
    let filler = "add.l #100000,d3; ".repeat(3000) + "rts";
    let functions = compacted(&["jbsr f3; rts", &filler, &filler, "rts"]);
    assert_eq!(functions[0], "jbsr .Lto.f3; rts");
    assert_eq!(functions[2], ".Lto.f3:; jbra f3");
}

#[test]
fn a_function_that_overwrites_an_argument_before_reading_it_is_refused() {
    let function = |register| {
        format!("\t.type\tf, @function\nf:\n\tmoveq #0,{register}\n\t|arguments %d1\n\trts\n")
    };
    assert!(compact(&function("%d0")).is_ok());
    let message = compact(&function("%d1")).unwrap_err().to_string();
    assert!(message.contains("an argument of f"), "{message}");
}
