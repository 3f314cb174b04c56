-- Copies the harmless parts of the standard library to the globals of scripts.

local class = import "class"

for name in ([[
  _VERSION assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen rawset select tonumber tostring
  coroutine math string table utf8
]]):gmatch("%S+") do
  exports[name] = _G[name]
end
exports._G = exports
string.dump = nil

local type, getmetatable, classes = type, getmetatable, class.byMetatable

-- Scripts tell API objects from their own tables by the type "userdata".
function exports.type(value)
  local name = type(value)
  return name == "table" and classes[getmetatable(value)] and "userdata" or name
end

function exports.print(...)
  local texts = table.pack(...)
  for index = 1, texts.n do texts[index] = tostring(texts[index]) end
  native.print(table.concat(texts, "\t") .. "\n")
end

function exports.warn(...)
  local message = table.concat { ... }
  if message:sub(1, 1) ~= "@" then native.warn(message) end
end

-- Bytecode is refused, since it can corrupt the interpreter's memory.
function exports.load(chunk, name, _, ...)
  if select("#", ...) > 0 then return load(chunk, name, "t", (...)) end
  return load(chunk, name, "t", exports)
end

exports.debug = class.createNamespace("debug", {
  traceback = debug.traceback,
  getinfo = function(target, fields)
    local info = debug.getinfo(type(target) == "number" and target + 1 or target, fields or "Slnrut")
    if info then info.func = nil end
    return info
  end,
})

exports.os = class.createNamespace("os", {
  clock = os.clock,
  date = os.date,
  difftime = os.difftime,
  time = os.time,
  getenv = native.getEnvironmentVariable,
  exit = function() fail("os.exit is not supported") end,
})
