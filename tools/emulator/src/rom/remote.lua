-- Runs inside MAME and lets mame.rs control the machine. It knows nothing of Palm OS.
-- A request is a line: a name, then numbers. A reply is "reply LENGTH", then that many bytes.
-- Emulated time passes only inside `run` and `count`.

local machine = manager.machine
local cpu = machine.devices[":maincpu"]
local memory = cpu.spaces.program

---@type integer `bra.s` to itself
local SPIN = 0x60FE
---@type integer the clock of both machines
local HERTZ = 32768 * 506
---@type string[] In later versions of MAME, "PC" runs ahead of the current instruction.
local REGISTERS = { "D0", "CURPC", "SP" }

---@type table<string, fun(numbers: integer[]): string?>
local requests = {}

---@param numbers integer[] address, length
---@return string
function requests.read(numbers)
  return memory:read_range(numbers[1], numbers[1] + numbers[2] - 1, 8)
end

---@param numbers integer[] address, then bytes
function requests.write(numbers)
  for i = 2, #numbers do memory:write_u8(numbers[1] + i - 2, numbers[i]) end
end

---@param numbers integer[] offset in the ROM, then bytes
function requests.patch(numbers)
  local rom = machine.memory.regions[":bios"]
  for i = 2, #numbers do rom:write_u8(numbers[1] + i - 2, numbers[i]) end
end

---@param numbers integer[] register
---@return string
function requests.get(numbers)
  return string.pack(">I4", cpu.state[REGISTERS[numbers[1]]].value)
end

---@param numbers integer[] register, value
function requests.set(numbers)
  cpu.state[REGISTERS[numbers[1]]].value = numbers[2]
end

---@param numbers integer[] 1 if the pen touches the glass, else 0
function requests.touch(numbers)
  machine.ioport.ports[":PENB"].fields["Pen Button"]:set_value(numbers[1])
end

---@param numbers integer[] milliseconds
---@return string # the address at which the processor was found spinning, or 0
function requests.run(numbers)
  for _ = 1, numbers[1] do
    emu.wait(0.001)
    local pc = cpu.state.CURPC.value
    if memory:read_u16(pc) == SPIN then return string.pack(">I4", pc) end
  end
  return string.pack(">I4", 0)
end

---@param numbers integer[] the most milliseconds
---@return string # the cycles until the processor was found spinning
function requests.count(numbers)
  local step, seconds = 0.00005, 0
  while seconds < numbers[1] / 1000 and memory:read_u16(cpu.state.CURPC.value) ~= SPIN do
    emu.wait(step)
    seconds = seconds + step
  end
  return string.pack(">I4", math.floor(seconds * HERTZ))
end

---@return string # four bytes a pixel, by rows
function requests.pixels()
  return (machine.screens[":screen"]:pixels())
end

local function serve()
  for line in io.lines() do
    ---@type integer[]
    local numbers = {}
    for number in line:gmatch("%d+") do numbers[#numbers + 1] = math.tointeger(tonumber(number)) end
    local reply = requests[line:match("%a+")](numbers) or ""
    io.write("\nreply ", #reply, "\n", reply)
    io.flush()
  end
end

---@type thread global, so that it is not collected while it waits
SERVER = coroutine.create(function()
  local _, problem = pcall(serve)
  io.stderr:write(tostring(problem), "\n")
  os.exit(1)
end)
coroutine.resume(SERVER)
