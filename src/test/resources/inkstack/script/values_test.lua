assert(Point(1.9, 2) + Point { x = 1, y = 1 } == Point { 2, 3 })
assert(Size { w = 1, h = 5 }:union(Size(3, 2)) == Size(3, 5))
local box = Rectangle(0, 0, 4, 4)
assert(box:intersect(Rectangle(2, 3, 9, 9)) == Rectangle(2, 3, 2, 1) and box:union { 5, 5, 1, 1 }.w == 6)
assert(box:contains(Rectangle(1, 1, 3, 3)) and not box:contains(Point(4, 0)) and type(box) == "userdata")

assert(Color { h = 120, s = 1, v = 1 }.rgbaPixel == 0xff00ff00)
assert(Color { h = 30, s = 1, l = 0.5 }.green == 128 and Color(0, 0, 255).hsvHue == 240)
local color = Color { h = 45, s = 0.5, v = 0.2 }
color.saturation = 0
assert(color.hue == 45 and color.red == 51 and color.grayPixel == app.pixelColor.graya(51))

assert(Version("1.2.10-beta4") < Version("1.2.10") and Version("1.2.9") < Version("1.2.10") and app.version > Version("1.3"))
local uuid = Uuid("74341b56-4f7f-4ab1-9495-58cf5bce0e1c")
assert(tostring(uuid) == "74341b56-4f7f-4ab1-9495-58cf5bce0e1c" and uuid[1] == 0x74 and Uuid() ~= Uuid())

local object = json.decode('{"a":true,"b":0.1,"c":[1,null,"😀"],"d":{}}')
assert(#object == 4 and math.type(object.c[1]) == "integer" and object.c[3] == "😀")
assert(json.encode(object) == '{"a": true, "b": 0.1, "c": [1, null, "😀"], "d": {}}')
assert(json.encode { a = 4, d = { 1, 8, { a = '"' } } } == '{"a": 4, "d": [1, 8, {"a": "\\""}]}')

assert(app.fs.fileTitle("a.b/file.tar.png") == "file.tar" and app.fs.filePath("path/file.png") == "path")
assert(app.fs.fileExtension("a.b/file") == "" and app.fs.filePathAndTitle("path/file.png") == "path/file")
assert(select(2, pcall(function() return box.depth end)):find("Rectangle.depth is not supported"))
print "passed"
