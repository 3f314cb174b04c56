-- Rounds a fraction down where Lua requires an integer, as scripts that compute coordinates with `/` expect.

local numbers = {}
local floor, mathType, type = math.floor, math.type, type

-- Returns `value` rounded down. `default` replaces nil.
function numbers.toInteger(value, default)
  if mathType(value) == "integer" then return value end
  if value == nil and default then return default end
  local number = tonumber(value)
  local integer = number and number == number and math.tointeger(floor(number))
  return integer or fail("the value is %s; expected a finite number", tostring(value))
end

local toInteger = numbers.toInteger

local function defineOperator(name, operator)
  return function(left, right)
    local metatable = type(right) == "table" and getmetatable(right)
    if metatable and metatable[name] then return metatable[name](left, right) end
    return operator(toInteger(left), toInteger(right))
  end
end

-- Lua calls these only for an operand that has no integer value.
debug.setmetatable(0, {
  __band = defineOperator("__band", function(left, right) return left & right end),
  __bor = defineOperator("__bor", function(left, right) return left | right end),
  __bxor = defineOperator("__bxor", function(left, right) return left ~ right end),
  __shl = defineOperator("__shl", function(left, right) return left << right end),
  __shr = defineOperator("__shr", function(left, right) return left >> right end),
  __bnot = function(value) return ~toInteger(value) end,
  __metatable = false,
})

local random, randomSeed, format, char = math.random, math.randomseed, string.format, string.char

function math.random(low, high)
  if high then return random(low | 0, high | 0) end
  if low then return random(low | 0) end
  return random()
end

function math.randomseed(seed, second)
  if seed == nil then return randomSeed() end
  return randomSeed(mathType(seed) == "float" and string.unpack("j", string.pack("n", seed)) or seed, second)
end

function string.char(first, ...)
  if select("#", ...) == 0 and first then return char(first | 0) end
  local codes = { first, ... }
  for index = 1, #codes do codes[index] = codes[index] | 0 end
  return char(table.unpack(codes))
end

function string.format(template, ...)
  local succeeded, text = pcall(format, template, ...)
  if succeeded then return text end
  local values, index = table.pack(...), 0
  for conversion in tostring(template):gmatch("%%[-+ #%d.]*(.)") do
    if conversion ~= "%" then index = index + 1 end
    if conversion:find("[cdioxX]") and mathType(values[index]) then values[index] = toInteger(values[index]) end
  end
  return format(template, table.unpack(values, 1, values.n))
end

return numbers
