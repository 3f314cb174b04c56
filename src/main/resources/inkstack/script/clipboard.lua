-- `app.clipboard`: a clipboard of the scripts' own, which the commands Copy, Cut and Paste share.

local class = import "class"

local Clipboard = class.define("app.clipboard")
local clipboard = setmetatable({ _content = {} }, Clipboard)

for _, field in ipairs { "text", "image" } do
  Clipboard.getters[field] = function() return clipboard.content[field] end
  Clipboard.setters[field] = function(_, value) clipboard.content = { [field] = value } end
end

local function copyContent(content) return { text = content.text, image = content.image and content.image:clone() } end

function Clipboard.getters.content() return copyContent(clipboard._content) end
function Clipboard.getters.hasText() return clipboard._content.text ~= nil end
function Clipboard.getters.hasImage() return clipboard._content.image ~= nil end
function Clipboard.setters:content(content) clipboard._content, clipboard._position = copyContent(content), nil end
function Clipboard.methods.clear() clipboard.content = {} end

return clipboard
