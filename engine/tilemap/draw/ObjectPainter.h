#pragma once

#include <rostrum/tilemap/TileMap.h>

#include <unordered_map>

#include "tilemap/TileArt.h"
#include "tilemap/draw/MapLayerView.h"
#include "tilemap/draw/ObjectFonts.h"

namespace rostrum {

[[nodiscard]] inline bool IsDrawn(const MapObject& object, const MapDrawOptions& options) {
    return options.Shapes || object.Shape == ObjectShape::Tile || (options.Text && object.Shape == ObjectShape::Text);
}

/// Draws layers of objects, and keeps the textures and fonts that they need.
class ObjectPainter {
public:
    struct PreparedTile {
        TileArt Art;
        std::vector<Texture> Frames;
    };

    /// Throws an Error for an unknown tile. `getTexture` is asked for each frame that has none yet.
    const PreparedTile& Prepare(std::span<const Tileset> tilesets, TileId tile,
                                const std::function<Texture(const TileSource&)>& getTexture = MakeTileTexture);
    [[nodiscard]] const std::map<TileSourceKey, Texture>& GetTextures() const { return m_textures; }
    void ShareFonts(std::shared_ptr<ObjectFonts> fonts) { m_fonts = std::move(fonts); }

    /// `tint` includes the layer's opacity.
    void Draw(const MapLayerView& view, const TileMap& map, const MapLayer& layer, Color tint,
              const MapDrawOptions& options);

private:
    /// An object that is in view.
    struct Shown {
        double Order;
        const MapObject* Object;
        const Texture* Picture = nullptr;  ///< Null for a shape or a text.
        Matrix3x3 Placement = {};
    };

    void DrawShape(Canvas& canvas, const TileMap& map, const MapObject& object, Color color);
    void DrawTextObject(const MapLayerView& view, const MapObject& object, Color tint);

    std::unordered_map<TileId, PreparedTile> m_tiles;
    std::map<TileSourceKey, Texture> m_textures;  ///< Animations share their frames.
    std::shared_ptr<ObjectFonts> m_fonts = std::make_shared<ObjectFonts>();

    // Working memory, kept so that a steady frame allocates nothing.
    std::vector<Shown> m_shown;
    Path m_shape;
};

}  // namespace rostrum
