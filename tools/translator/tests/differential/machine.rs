//! Builds IR exactly as an app is built, and calls its functions on an emulated 68000.

use device_build::Builder;

/// Even, and free for a test's own data up to the end of memory.
pub const SCRATCH: u32 = device_build::Machine::DATA;
const MAX_CYCLES: u64 = 50_000_000;

/// The program called `abort`.
#[derive(Debug, PartialEq)]
pub struct Trapped;

pub struct Machine {
    machine: device_build::Machine,
    pub code_size: usize,
    /// Of all calls so far.
    pub cycles: u64,
    /// The deepest that the stack has been, in bytes.
    pub stack: u32,
}

impl Machine {
    /// Builds a module in which every exported function can be called.
    pub fn new(label: &str, ir: &str) -> Self {
        let exported = ir
            .lines()
            .filter(|line| line.starts_with("define") && !line.contains("internal"));
        let names = exported.filter_map(|line| line.split(['@', '(']).nth(1));
        let uses: String = names
            .map(|name| format!("store volatile ptr @{name}, ptr %sink, align 2\n"))
            .collect();
        Self::of_program(
            label,
            &format!("{ir}\ndefine void @palm_main(ptr %sink) {{\n{uses}ret void\n}}"),
        )
    }

    /// Builds a module that has its own `palm_main`.
    pub fn of_program(label: &str, ir: &str) -> Self {
        let panic = "define void @palm_panic() #999 {\nbr label %stay\nstay:\nbr label %stay\n}\nattributes #999 = { noinline }";
        let c = translator::translate(&format!("{ir}\n{panic}"))
            .unwrap_or_else(|error| panic!("{error}"));
        let image = Builder::new()
            .unwrap()
            .link(&format!("translator-{label}"), &c)
            .unwrap();
        Machine {
            code_size: image.code.len(),
            machine: device_build::Machine::new(image, MAX_CYCLES),
            cycles: 0,
            stack: 0,
        }
    }

    pub fn scratch(&mut self) -> &mut [u8] {
        self.machine.data()
    }

    /// Calls a function of 32-bit arguments and result.
    pub fn call(&mut self, name: &str, arguments: &[u32]) -> u32 {
        self.try_call(name, arguments)
            .unwrap_or_else(|_| panic!("{name} trapped"))
    }

    /// Calls a function of 64-bit arguments and result.
    pub fn call_wide(&mut self, name: &str, arguments: &[u64]) -> u64 {
        let halves: Vec<u32> = arguments
            .iter()
            .flat_map(|&whole| [(whole >> 32) as u32, whole as u32])
            .collect();
        let [high, low] = (self.run(name, &halves)).unwrap_or_else(|_| panic!("{name} trapped"));
        u64::from(high) << 32 | u64::from(low)
    }

    pub fn try_call(&mut self, name: &str, arguments: &[u32]) -> Result<u32, Trapped> {
        self.run(name, arguments).map(|[d0, _]| d0)
    }

    fn run(&mut self, name: &str, arguments: &[u32]) -> Result<[u32; 2], Trapped> {
        let outcome = (self.machine.call(name, arguments, |_, _| {}))
            .unwrap_or_else(|error| panic!("{name}{arguments:x?}: {error}"));
        self.cycles += outcome.cycles;
        self.stack = self.stack.max(outcome.stack);
        outcome.result.ok_or(Trapped)
    }
}
