//! What each pass changes, and the near misses that it must leave. The translator's differential
//! tests run the results.

/// Compacts functions `f0`, `f1` and so on, in which `;` separates the statements and registers have
/// no `%`. Each takes D0 and A2, and returns the low word of D0. Those called `hot` are.
fn compacted(bodies: &[&str]) -> Vec<String> {
    let function = |(body, number): (&&str, usize)| {
        let (name, body) = match body.strip_prefix("hot: ") {
            Some(body) => (format!("hot{number}"), body),
            None => (format!("f{number}"), *body),
        };
        let registers = (0..8).flat_map(|n| [format!("d{n}"), format!("a{n}")]);
        let body = (registers.chain(["sp".into(), "pc".into()]))
            .fold(body.to_owned(), |body, name| {
                body.replace(&name, &format!("%{name}"))
            });
        format!(
            "\t.type\t{name}, @function\n{name}:\n\t|registers {name}: %d0.4 %a2.4 -> %d0.2\n\t{body}\n\t.size\t{name}, .-{name}\n"
        )
    };
    let assembly: String = bodies.iter().zip(0..).map(function).collect();
    let output = compactor::compact(&assembly, |name| name.starts_with("hot"))
        .unwrap()
        .replace('%', "");
    let body = |text: &str| {
        let lines = text.lines().skip(2).map(str::trim);
        let lines: Vec<_> = lines
            .take_while(|line| !line.starts_with(".size"))
            .collect();
        lines.join("; ")
    };
    output.split("\t.type ").skip(1).map(body).collect()
}

/// Each row is code, then what it becomes or `=` if it must stay.
fn assert_rewrites(rows: &[(&str, &str)]) {
    for &(before, after) in rows {
        let after = if after == "=" { before } else { after };
        let result = compacted(&[&format!("{before}; rts")])
            .remove(0)
            .replace("jb", "j");
        assert_eq!(
            result,
            format!("{after}; rts").replace("jb", "j"),
            "{before}"
        );
    }
}

#[test]
fn only_what_is_dead_is_dropped_or_borrowed() {
    assert_rewrites(&[
        ("move.w (a2),d0; move.l d0,a0", "move.w (a2),d0"),
        ("move.w (a2),d0; move.l d0,a3", "="),
        ("move.l (a2),d1; move.l d1,4(a2)", "move.l (a2),4(a2)"),
        ("move.l (a2),d3; move.l d3,4(a2)", "="),
        ("move.l (a2),a0; move.l a0,4(a0)", "="),
        ("move.l (a2),d1; move.l d1,a3; seq d0", "="),
        ("lea 8(a2),a0; move.l a0,a3", "lea 8(a2),a3"),
        ("cmp.w #0,a2; seq d0", "move.l a2,d1; seq d0"),
        ("cmp.b #3,d1; shi d0", "subq.b #3,d1; shi d0"),
        ("cmp.b #3,d0; shi d3", "="),
        ("add.l d3,d3; cmp.b #3,d1; shi d0; addx.l d4,d4", "="),
        ("move.w #7,d0", "moveq #7,d0"),
        ("move.b #7,d0", "="),
        ("move.w #128,d0", "="),
        ("and.l #1023,d0", "and.w #1023,d0"),
        ("and.l #1023,d3", "="),
    ]);
}

#[test]
fn flags_come_from_a_shorter_instruction_only_if_they_are_the_same() {
    assert_rewrites(&[
        ("or.w d1,d3; tst.w d3; slt d0", "or.w d1,d3; slt d0"),
        ("or.w d1,d3; tst.b d3; seq d0", "="),
        ("add.w d1,d3; tst.w d3; seq d0", "add.w d1,d3; seq d0"),
        ("add.w d1,d3; tst.w d3; slt d0", "="),
        ("move.l d3,a3; tst.l d3; seq d0", "="),
        (
            "btst #0,d1; jeq .L1; not.w d0; .L1:",
            "lsr.b #1,d1; jcc .L1; not.w d0; .L1:",
        ),
        ("btst #0,d1; jeq .L1; not.w d0; .L1:; add.w d1,d0", "="),
    ]);
}

#[test]
fn masks_and_constants_take_their_short_forms() {
    assert_rewrites(&[
        (
            "move.b (a2),d3; addq.b #1,d3; and.l #255,d3",
            "moveq #0,d3; move.b (a2),d3; addq.b #1,d3",
        ),
        ("move.b 0(a2,d3.w),d3; and.l #255,d3", "="),
        ("move.b (a2),d3; addq.w #1,d3; and.l #255,d3", "="),
        ("and.l #255,d1; move.l d1,d3", "moveq #0,d3; move.b d1,d3"),
        ("move.b #1,5(sp); move.b #-2,4(sp)", "move.w #-511,4(sp)"),
        ("clr.w 2(a2); clr.w 4(a2)", "clr.l 2(a2)"),
        ("clr.b 5(sp); clr.b 6(sp)", "="),
        ("clr.b 4(a2); clr.b 5(a2)", "="),
        (
            "move.l sp,d3; add.l #200,d3",
            "pea 200(sp); move.l (sp)+,d3",
        ),
    ]);
}

#[test]
fn jumps_are_straightened() {
    let code =
        "tst.b d0; jeq .L1; not.w d0; jra .L3; .L1:; jra .L2; .L9:; nop; .L2:; neg.w d0; .L3:; rts";
    assert_eq!(
        compacted(&[code]),
        ["tst.b d0; jbeq .L2; not.w d0; rts; .L2:; neg.w d0; rts"]
    );
    assert_eq!(compacted(&["jbsr f0; rts"]), ["jbra f0"]);
    assert_eq!(
        compacted(&["move.l other@GOT(a5),a0; jsr (a0); rts"]),
        ["bsr.w other; rts"]
    );
}

#[test]
fn a_register_that_never_changes_is_not_saved() {
    assert_rewrites(&[
        (
            "movem.l #4132,-(sp); not.l d3; movem.l (sp)+,#9224",
            "move.l d3,-(sp); not.l d3; move.l (sp)+,d3",
        ),
        ("move.l a2,-(sp); add.w 8(sp),d0; move.l (sp)+,a2", "="),
    ]);
}

const REPEATED: &str = "add.w 8(a2),d0; mulu.w #300,d0; eor.w #77,d0; add.w 10(a2),d0";

/// Three functions that differ only in how they end.
fn three_with(code: &str) -> Vec<String> {
    let bodies = ["neg", "not", "swap"].map(|name| format!("{code}; {name}.w d0; rts"));
    compacted(&bodies.each_ref().map(String::as_str))
}

#[test]
fn a_repeat_becomes_a_subroutine() {
    let functions = three_with(REPEATED);
    assert_eq!(functions[0], "jbsr shared.1; neg.w d0; rts");
    assert_eq!(functions[1], format!("{REPEATED}; rts"));
}

#[test]
fn a_subroutine_looks_past_its_return_address_but_not_past_its_own_pushes() {
    let code =
        |frame| format!("move.w 6(a2),-(sp); add.w (sp),d0; add.w {frame}(sp),d0; addq.l #2,sp");
    assert_eq!(three_with(&code(2))[1], format!("{}; rts", code(6)));
}

#[test]
fn what_depends_on_the_stack_pointer_stays_in_place() {
    for code in [
        "move.l #100000,-(sp); move.l #200000,-(sp)",
        "add.l sp,d0; move.w #5,(a2); add.l sp,d0",
        "move.b 124(sp,d0.w),(a2); move.b 125(sp,d0.w),1(a2)",
        "trap #15; .word 0xA0F7; lea 10(sp),sp",
    ] {
        assert_eq!(three_with(code).len(), 3, "{code}");
    }
}

#[test]
fn a_subroutine_that_reads_the_frame_is_never_called_from_another() {
    let reads = "add.w 8(sp),d0; add.w 10(sp),d0; add.w 12(sp),d0; add.w 14(sp),d0";
    let bodies: Vec<_> = (0..12)
        .map(|n| {
            format!(
                "eor.w #{},d0; {reads}; move.w d0,{}(a2); rts",
                n.min(8),
                2 * n
            )
        })
        .collect();
    let functions = compacted(&bodies.iter().map(String::as_str).collect::<Vec<_>>());
    let callers = functions.iter().filter(|body| body.contains("shared"));
    assert_eq!(callers.filter(|body| body.contains("(a2)")).count(), 12);
    assert!(
        !functions
            .iter()
            .any(|body| body.contains("shared") && !body.contains("(a2)"))
    );
}

#[test]
fn hot_functions_and_tight_loops_are_not_slowed() {
    assert_eq!(three_with(&format!("hot: {REPEATED}")).len(), 3);
    assert_eq!(three_with(&format!(".L1:; {REPEATED}; jne .L1")).len(), 3);
    assert_eq!(
        three_with(&format!(".L1:; {REPEATED}; jsr other; jne .L1")).len(),
        4
    );
}

#[test]
fn equal_endings_are_shared() {
    let functions = compacted(&[
        "neg.w d0; add.w 8(a2),d0; rts",
        "not.w d0; add.w 8(a2),d0; rts",
    ]);
    assert_eq!(
        functions,
        [
            "neg.w d0; .Ltail.1:; add.w 8(a2),d0; rts",
            "not.w d0; jbra .Ltail.1"
        ]
    );
}

/// Code in which nothing repeats, six bytes to a number.
fn filler(numbers: std::ops::Range<u32>) -> String {
    numbers.map(|n| format!("add.l #{n}00000,d3; ")).collect()
}

#[test]
fn a_long_branch_hops_to_a_neighbour_with_the_same_condition() {
    let code = format!(
        "jeq .L1; not.w d0; jne .L1; neg.w d0; jeq .L1; {}.L1:; rts",
        filler(1..40)
    );
    let start = ".Lhop.1:; jbeq .L1; not.w d0; jbne .L1; neg.w d0; jbeq .Lhop.1;";
    assert!(compacted(&[&code])[0].starts_with(start));
}

#[test]
fn a_call_out_of_reach_goes_by_a_relay() {
    let [first, second] = [1..3000, 3000..6000].map(|numbers| filler(numbers) + "rts");
    let functions = compacted(&["jbsr f3; not.w d0; rts", &first, &second, "rts"]);
    assert_eq!(functions[0], "jbsr .Lto.f3; not.w d0; rts");
    assert_eq!(functions[2], ".Lto.f3:; jbra f3");
}

#[test]
fn a_function_that_loses_an_argument_before_taking_it_is_refused() {
    let assembly = "\t.type\tf, @function\nf:\n\tmoveq #0,%d1\n\t|registers f: %d1.1 ->\n\trts\n";
    let message = compactor::compact(assembly, |_| false).unwrap_err();
    assert!(message.contains("an argument of f"), "{message}");
}
