-- `app.command`. Each command is a function of its parameters; the host is asked for those that are not listed.

local document, events, site = import "document", import "events", import "site"

local commands = { handlers = {} } -- `app` adds the field `events`.
local handlers = commands.handlers

for _, name in ipairs { "timeline_commands", "pixel_commands", "sprite_commands", "filter_commands" } do
  for commandName, handler in pairs(import(name)) do handlers[commandName] = handler end
end

-- Only plain values are passed to the host.
local function runHostCommand(name, parameters)
  local plainParameters = {}
  for key, value in pairs(parameters) do plainParameters[key] = type(value) ~= "table" and value or nil end
  return document.edit("runHostCommand", name, plainParameters)
end

for name, nativeName in pairs { Undo = "undo", Redo = "redo" } do
  handlers[name] = function()
    if not document.edit(nativeName, site.requireSprite()._id) then runHostCommand(name, {}) end
  end
end

local function createSet(names)
  local set = {}
  for name in names:gmatch("%S+") do set[name] = true end
  return set
end

-- These change only what the window displays, so a script's result does not depend on them.
local VIEW_COMMANDS = createSet [[
  AdvancedMode Cancel FitScreen FullscreenPreview PlayAnimation PlayPreviewAnimation Scroll ScrollCenter SetPaletteEntrySize
  ShowAutoGuides ShowBrushPreview ShowExtras ShowGrid ShowLayerEdges ShowOnionSkin ShowPixelGrid ShowSelectionEdges
  ShowSlices Timeline TogglePreview ToggleTimelineThumbnails Zoom
]]

local COMMANDS_WITHOUT_SPRITE = createSet "ChangeBrush ChangeColor CloseAllFiles NewFile OpenFile Refresh RunScript SwitchColors"

local function isEnabled(name)
  if not handlers[name] then return native.isUiAvailable() end
  if not site.getSprite() then return COMMANDS_WITHOUT_SPRITE[name] or false end
  local operationId = import("timeline_commands").operationIds[name]
  return not operationId or document.read("isOperationApplicable", site.getSprite()._id, operationId)
end

-- Returns false if the command is disabled.
local function runCommand(name, parameters)
  local isStopped = handlers[name] and not isEnabled(name)
  if isStopped then return false end
  events.emit(commands.events, "beforecommand", { name = name, params = parameters, stopPropagation = function() isStopped = true end })
  if isStopped then return false end
  if handlers[name] then
    handlers[name](parameters)
  elseif not runHostCommand(name, parameters) then
    if not VIEW_COMMANDS[name] then fail("app.command.%s is not supported", name) end
    native.warn("app.command." .. name .. " has no effect")
    return false
  end
  events.emit(commands.events, "aftercommand", { name = name, params = parameters })
  return true
end

local namesByLowerCase = {}
for _, names in ipairs { handlers, VIEW_COMMANDS } do
  for name in pairs(names) do namesByLowerCase[name:lower()] = name end
end

local Command = import("class").define("Command")

function Command.getters:enabled() return isEnabled(self._name) end

function Command:__call(parameters, methodParameters)
  if parameters == commands.namespace then parameters = methodParameters end
  return runCommand(self._name, type(parameters) == "table" and parameters or {})
end

commands.namespace = setmetatable({}, {
  __index = function(_, name) return setmetatable({ _name = namesByLowerCase[name:lower()] or name }, Command) end,
})

return commands
