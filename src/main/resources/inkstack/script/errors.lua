-- Attributes errors to the script's file and line, never to a module of the API.

local errors = {}

-- These run inside the hook, where nothing can interrupt them, so they call no function that a script can replace.
local find, substitute, formatText = string.find, string.gsub, string.format

-- Returns "file:line: " for the innermost running function of a script.
local function findScriptPosition()
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then break end
    if frame.currentline > 0 and not find(frame.source, "^=%[api%]") then
      return frame.short_src .. ":" .. frame.currentline .. ": "
    end
  end
  return ""
end

errors.findScriptPosition = findScriptPosition

function errors.fail(format, ...)
  error(findScriptPosition() .. formatText(format, ...), 0)
end

-- The message handler: converts any error value to text that starts with a position in a script.
function errors.describe(value)
  local message = value == nil and "the script raised an error" or tostring(value)
  local stripped, count = substitute(message, "^%[api%][%w_]*:%d+: ", "")
  if count == 0 and find(message, "^[^\n]-:%d+: ") then return message end
  return findScriptPosition() .. stripped
end

return errors
