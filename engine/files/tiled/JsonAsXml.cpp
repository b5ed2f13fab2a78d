#include "files/tiled/JsonAsXml.h"

#include <map>

namespace rostrum::tiled {
namespace {

using JsonType = JsonValue::Type;

void SetXmlAttribute(pugi::xml_node node, const char* key, const char* value) { node.append_attribute(key) = value; }

pugi::xml_node AddXmlChild(pugi::xml_node parent, const char* name, const JsonValue& origin) {
    pugi::xml_node node = parent.append_child(name);
    node.append_attribute(OffsetKey) = static_cast<long long>(origin.Offset);
    return node;
}

/// The members of a class state no type, so it is taken from the value.
const char* GuessPropertyType(const JsonValue& value) {
    switch (value.Kind) {
        case JsonType::Bool: return "bool";
        case JsonType::Number: return "float";
        case JsonType::Array: return "list";
        case JsonType::Object: return "class";
        default: return "string";
    }
}

void RewriteProperties(pugi::xml_node owner, const JsonValue& properties, const JsonValue* types);

void RewritePropertyValue(pugi::xml_node node, const char* type, const JsonValue* value) {
    if (value == nullptr) return;
    SetXmlAttribute(node, "type", *type != 0 ? type : GuessPropertyType(*value));
    SetXmlAttribute(node, "value", value->Text.c_str());
    if (value->Kind == JsonType::Object) RewriteProperties(node, *value, nullptr);
    if (value->Kind != JsonType::Array) return;
    for (const JsonValue& item : value->Items)
        RewritePropertyValue(AddXmlChild(node, "item", item), item.GetText("type"), item.Find("value"));
}

/// An array of {name, type, value}; or, in a class and before Tiled 1.2, an object with the types in another one.
void RewriteProperties(pugi::xml_node owner, const JsonValue& properties, const JsonValue* types) {
    std::map<std::string_view, const char*> typeByName;
    if (types != nullptr)
        for (const JsonValue& type : types->Items) typeByName[type.Key] = type.Text.c_str();
    const bool listed = properties.Kind == JsonType::Array;
    const pugi::xml_node all = AddXmlChild(owner, "properties", properties);
    for (const JsonValue& item : properties.Items) {
        const pugi::xml_node node = AddXmlChild(all, "property", listed ? item : properties);
        SetXmlAttribute(node, "name", listed ? item.GetText("name") : item.Key.c_str());
        const char* type = listed ? item.GetText("type") : typeByName.try_emplace(item.Key, "").first->second;
        RewritePropertyValue(node, type, listed ? item.Find("value") : &item);
    }
}

/// Before Tiled 1.2, tiles' properties lay apart from the tiles, in two objects keyed by tile number.
void RewriteOldTileProperties(pugi::xml_node tileset, const JsonValue& properties, const JsonValue* types) {
    std::map<std::string_view, const JsonValue*> typesByTile;
    if (types != nullptr)
        for (const JsonValue& tile : types->Items) typesByTile[tile.Key] = &tile;
    for (const JsonValue& tile : properties.Items) {
        const pugi::xml_node node = AddXmlChild(tileset, "tile", tile);
        SetXmlAttribute(node, "id", tile.Key.c_str());
        RewriteProperties(node, tile, typesByTile[tile.Key]);
    }
}

void RewritePoints(pugi::xml_node object, const JsonValue& points) {
    std::string text;
    for (const JsonValue& point : points.Items) text += fmt::format("{},{} ", point.GetText("x"), point.GetText("y"));
    SetXmlAttribute(AddXmlChild(object, points.Key.c_str(), points), "points", text.c_str());
}

pugi::xml_node RewriteElement(pugi::xml_node parent, const char* name, const JsonValue& json);

void RewriteLayerData(pugi::xml_node layer, const JsonValue& json) {
    const JsonValue *tiles = json.Find("data"), *chunks = json.Find("chunks");
    if (tiles == nullptr && chunks == nullptr) return;
    const pugi::xml_node data = AddXmlChild(layer, "data", json);
    SetXmlAttribute(data, "encoding", *json.GetText("encoding") != 0 ? json.GetText("encoding") : "csv");
    SetXmlAttribute(data, "compression", json.GetText("compression"));
    if (chunks == nullptr) {
        data.text() = tiles->Text.c_str();
        return;
    }
    for (const JsonValue& chunk : chunks->Items) RewriteElement(data, "chunk", chunk).text() = chunk.GetText("data");
}

/// Rewrites a member that is an array or an object.
void RewriteCompound(pugi::xml_node node, const JsonValue& member) {
    const std::string_view key = member.Key;
    if (key == "layers") {
        for (const JsonValue& layer : member.Items) {
            const std::string_view type = layer.GetText("type");
            const bool ofTiles = type == "tilelayer" || type.empty();
            const pugi::xml_node added = RewriteElement(node, ofTiles ? "layer" : layer.GetText("type"), layer);
            if (ofTiles) RewriteLayerData(added, layer);
        }
    } else if (key == "tilesets" || key == "objects") {
        for (const JsonValue& item : member.Items) RewriteElement(node, key == "objects" ? "object" : "tileset", item);
    } else if (key == "maps" || key == "patterns") {
        for (const JsonValue& item : member.Items) RewriteElement(node, key == "maps" ? "map" : "pattern", item);
    } else if (key == "tiles") {
        for (const JsonValue& tile : member.Items) {
            const pugi::xml_node added = RewriteElement(node, "tile", tile);
            if (!tile.Key.empty()) SetXmlAttribute(added, "id", tile.Key.c_str());  // before Tiled 1.2
        }
    } else if (key == "animation") {
        const pugi::xml_node animation = AddXmlChild(node, "animation", member);
        for (const JsonValue& frame : member.Items) RewriteElement(animation, "frame", frame);
    } else if (key == "polygon" || key == "polyline") {
        RewritePoints(node, member);
    } else if (key == "text") {
        RewriteElement(node, "text", member).text() = member.GetText("text");
    } else if (key == "tileoffset" || key == "objectgroup" || key == "tileset" || key == "object") {
        RewriteElement(node, member.Key.c_str(), member);
    }
}

pugi::xml_node RewriteElement(pugi::xml_node parent, const char* name, const JsonValue& json) {
    const pugi::xml_node node = AddXmlChild(parent, name, json);
    for (const JsonValue& member : json.Items) {
        const std::string_view key = member.Key;
        if (member.Kind == JsonType::Array || member.Kind == JsonType::Object) {
            RewriteCompound(node, member);
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (member.Text == "true") AddXmlChild(node, member.Key.c_str(), json);
        } else if (key != "data") {
            SetXmlAttribute(node, member.Key.c_str(), member.Text.c_str());
        }
    }
    if (*json.GetText("image") != 0) {
        const pugi::xml_node image = AddXmlChild(node, "image", json);
        SetXmlAttribute(image, "source", json.GetText("image"));
        SetXmlAttribute(image, "trans", json.GetText("transparentcolor"));
        SetXmlAttribute(image, "width", json.GetText("imagewidth"));
        SetXmlAttribute(image, "height", json.GetText("imageheight"));
    }
    if (const JsonValue* properties = json.Find("properties"))
        RewriteProperties(node, *properties, json.Find("propertytypes"));
    if (const JsonValue* properties = json.Find("tileproperties"))
        RewriteOldTileProperties(node, *properties, json.Find("tilepropertytypes"));
    return node;
}

}  // namespace

void RewriteJsonAsXml(const JsonValue& root, const char* kind, pugi::xml_node outTree) {
    RewriteElement(outTree, *root.GetText("type") != 0 ? root.GetText("type") : kind, root);
}

}  // namespace rostrum::tiled
