-- Defines listMembers(), which returns the globals of the API and "Type.member" for each member.

local class, _G, exports = import "class", _G, exports

-- The window's modules are loaded too, with a stub for each Java function that they call.
setmetatable(native, { __index = function() return function() return {} end end })
import "window"
import "plugin"

local names = {}

local function addMembers(typeName, fields)
  for key in next, fields do
    if type(key) == "string" and key:byte() ~= 95 then names[#names + 1] = typeName .. "." .. key end
  end
end

for definition, typeName in pairs(class.byMetatable) do
  if typeName ~= "FILE*" then
    addMembers(typeName, definition.methods)
    addMembers(typeName, definition.getters)
  end
end

local _ENV = setmetatable({}, { __index = function(_, name) return _G[name] or exports[name] end })

for _, instance in ipairs {
  app, app.window, app.tool, Brush(), ColorSpace(), Grid(), Image(1, 1), Image(1, 1):pixels()(), ImageSpec(), Point(), Rectangle(), Size(), Version("1"),
} do
  addMembers(getmetatable(instance).__name, instance)
end

-- The host sets these fields of a plugin.
addMembers("Plugin", { name = true, displayName = true, path = true, version = true })

for _, field in ipairs { "fs", "os", "pixelColor" } do addMembers("app." .. field, app[field]) end

for name, value in pairs(inkstack) do
  if type(value) == "table" then addMembers("inkstack." .. name, value) end
end

-- The language server defines the standard library itself.
local UNLISTED = { io = true, package = true, require = true,  WebSocket = true }

for name, value in pairs(exports) do
  if not UNLISTED[name] and not _G[name] then
    names[#names + 1] = name
    if type(value) == "table" then addMembers(name, value) end
  end
end

function exports.listMembers() return table.unpack(names) end
