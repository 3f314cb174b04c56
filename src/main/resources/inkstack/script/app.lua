-- `app`. Returns its definition, to which a host adds getters such as `theme`.

local class, document, events, loader = import "class", import "document", import "events", import "loader"
local commands, fileSystem, palette = import "commands", import "file_system", import "palette"
local site, sprite, tools, version = import "site", import "sprite", import "tools", import "version"

local App = class.define("app")
local methods, getters, setters = App.methods, App.getters, App.setters

local function describeColor(isForeground)
  return events.watchValue(function() return native.getPaintColor(isForeground).pixel end)
end

commands.events = events.create("app", {
  sitechange = events.watchValue(site.describe),
  fgcolorchange = describeColor(true),
  bgcolorchange = describeColor(false),
  beforecommand = false,
  aftercommand = false,
})

local app = setmetatable({
  apiVersion = 39,
  version = version.create("1.3.17"),
  clipboard = import "clipboard",
  command = commands.namespace,
  events = commands.events,
  fs = fileSystem.fs,
  os = fileSystem.os,
  pixelColor = import "pixel_color",
  preferences = import "preferences",
  range = site.range,
  fgTile = 0,
  bgTile = 0,
}, App)

-- Defines a property under its name and its deprecated "active" name.
local function defineActive(suffix, get, set)
  for _, name in ipairs { suffix:lower(), "active" .. suffix } do
    getters[name] = function() return get() end
    setters[name] = set and function(_, value) set(value) end
  end
end

defineActive("Sprite", site.getSprite, site.setSprite)
defineActive("Layer", site.getLayer, site.setLayer)
defineActive("Frame", site.getFrame, site.setFrame)
defineActive("Cel", site.getCel, site.setCel)
defineActive("Image", site.getImage, function(image) site.setCel(image.cel) end)
defineActive("Tag", site.getTag, function(tag) site.setFrame(tag.fromFrame) end)
defineActive("Tool", tools.getTool, function(tool) native.setToolId(tools.getTool(tool).id) end)
defineActive("Brush", function() return tools.activeBrush end, function(brush) tools.activeBrush = tools.createBrush(brush) end)

for name, isForeground in pairs { fgColor = true, bgColor = false } do
  getters[name] = function() return tools.getPaintColor(isForeground) end
  setters[name] = function(_, value) tools.setPaintColor(isForeground, value) end
end

function getters.site() return site.capture() end
function getters.sprites() return class.mapArray(native.listSprites(), sprite.get) end
function getters.params() return loader.parameters end
function getters.isUIAvailable() return native.isUiAvailable() end
function getters.defaultPalette() return palette.fromColors(native.getDefaultPalette()) end
function getters.uiScale() return 1 end
function getters.editor() return nil end

local function toTexts(value)
  return class.mapArray(type(value) == "table" and not class.getName(value) and value or { value }, tostring)
end

function methods.alert(options)
  if type(options) ~= "table" or class.getName(options) then options = { text = tostring(options) } end
  return document.edit("showAlert", tostring(options.title or "Script"), toTexts(options.text), toTexts(options.buttons or "OK"))
end

function methods.tip(options) native.showTip(tostring(type(options) == "table" and options.text or options)) end
function methods.refresh() document.read("refresh") end
function methods.open(path) return sprite.open(path) end
function methods.undo() commands.handlers.Undo() end
function methods.redo() commands.handlers.Redo() end

-- Batch mode exits by itself after its last option.
function methods.exit()
  if native.isUiAvailable() then commands.namespace.Exit() end
end

methods.useTool = tools.useTool

function methods.transaction(label, body)
  body = type(label) == "function" and label or body
  if not site.getSprite() then return body() end
  return sprite.runTransaction(site.getSprite(), body)
end

exports.app, exports.inkstack = app, import "inkstack"

-- Without a window, `Dialog` returns nil. A host replaces these.
function exports.Dialog() return nil end

for _, name in ipairs { "Timer", "WebSocket" } do
  exports[name] = function() fail("%s is not supported", name) end
end

return App
