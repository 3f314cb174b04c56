-- Plugin: runs the scripts of an extension, reports its commands to Java, and stores its preferences.

local class, commands, loader = import "class", import "commands", import "loader"
local version, windowEvents = import "version", import "window_events"

local Plugin = class.define("Plugin")
local methods = Plugin.methods
local plugin, storedPreferences, reportedCommands
local commandList, groupsById, exitFunctions = {}, {}, {}

-- Returns Lua source for a value; nil for a function, an API object or a table that contains itself.
local function serialize(value, ancestors)
  local kind = exports.type(value)
  if kind == "string" or kind == "number" or kind == "boolean" then return ("%q"):format(value) end
  if kind ~= "table" or ancestors[value] then return nil end
  ancestors[value] = true
  local entries = {}
  for key, element in pairs(value) do
    local keySource, elementSource = serialize(key, ancestors), serialize(element, ancestors)
    if keySource and elementSource then entries[#entries + 1] = ("[%s]=%s"):format(keySource, elementSource) end
  end
  ancestors[value] = nil
  table.sort(entries)
  return "{" .. table.concat(entries, ",") .. "}"
end

local function runCommand(command)
  if command.onclick and (not command.onenabled or command.onenabled()) then command.onclick() end
end

local function findCommand(id)
  for index, command in ipairs(commandList) do
    if command.id == id then return command, index end
  end
end

function methods:deleteCommand(id)
  local command, index = findCommand(type(id) == "table" and id.id or id)
  if command then
    table.remove(commandList, index)
    commands.handlers[command.id] = nil
  end
end

local isWatchingEditor = false

function methods:newCommand(command)
  if type(command.id) ~= "string" then fail("the command's id is %s; expected a string", type(command.id)) end
  self:deleteCommand(command.id)
  commandList[#commandList + 1] = command
  commands.handlers[command.id] = function() runCommand(command) end
  -- With any listener, the window reports each change, after which the commands' states are computed again.
  if (command.onenabled or command.onchecked) and not isWatchingEditor then
    isWatchingEditor = true
    commands.events:on("sitechange", function() end)
  end
end

function methods:newMenuGroup(group)
  local parentTitle = groupsById[group.group]
  groupsById[group.id] = (parentTitle and parentTitle .. " › " or "") .. tostring(group.title or group.id)
end

function methods:deleteMenuGroup(id) groupsById[type(id) == "table" and id.id or id] = nil end

-- Submenus of the Scripts menu have no separators.
function methods.newMenuSeparator() end

function Plugin.getters:preferences() return self._preferences end
function Plugin.setters:preferences(value) self._preferences = value end

-- A failing `onenabled` leaves its command enabled, so that running it shows the error.
local function evaluateState(callback, defaultValue)
  if not callback then return defaultValue end
  local succeeded, result = pcall(callback)
  if not succeeded then return defaultValue or false end
  return result and true or false
end

local function publishState()
  local entries = class.mapArray(commandList, function(command)
    return {
      id = command.id,
      title = tostring(command.title or command.id):gsub("&([%w&])", "%1"),
      submenu = groupsById[command.group] or "",
      isEnabled = evaluateState(command.onenabled, true),
      isChecked = evaluateState(command.onchecked, nil),
    }
  end)
  local commandsSource, preferencesSource = serialize(entries, {}), serialize(plugin._preferences, {}) or "{}"
  if commandsSource ~= reportedCommands then native.setPluginCommands(entries) end
  if preferencesSource ~= storedPreferences then native.writePluginPreferences("return " .. preferencesSource) end
  reportedCommands, storedPreferences = commandsSource, preferencesSource
end

windowEvents.handlers[-1] = function(name, fields)
  if name == "exit" then
    for _, exit in ipairs(exitFunctions) do exit(plugin) end
  else
    runCommand(findCommand(fields.id) or fail("%s no longer has the command '%s'", plugin.displayName, fields.id))
  end
end

native.setPluginInitializer(function(fields, paths, preferencesSource)
  fields._preferences = preferencesSource and assert(load(preferencesSource, "@" .. fields.path .. "/__pref.lua", "t", {}))() or {}
  fields.version = version.create(fields.version)
  plugin, storedPreferences = setmetatable(fields, Plugin), serialize(fields._preferences, {})
  for _, path in ipairs(paths) do
    exports.init, exports.exit = nil, nil
    loader.runFile(path, import("files").check(native.readFile(path)) or fail("cannot read %s", path))
    exitFunctions[#exitFunctions + 1] = exports.exit
    if exports.init then exports.init(plugin) end
  end
  windowEvents.onHandled = publishState
  publishState()
end)
