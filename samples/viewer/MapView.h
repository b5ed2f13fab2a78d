#pragma once

#include <rostrum/tilemap/TileMap.h>

#include "FlatView.h"
#include "Layers.h"

namespace rostrum::viewer {

/// A Tiled map.
class MapView : public FlatView {
public:
    explicit MapView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override;
    [[nodiscard]] std::string Describe() const override;
    [[nodiscard]] Layers* GetLayers() override { return &m_layers; }
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] Color GetBackground() const override { return m_map->GetSettings().Background; }
    void Draw(Canvas& canvas, const DrawStyle& style, double seconds) override;
    [[nodiscard]] double GetStillSeconds(double seconds) const override { return m_map->GetStillSeconds(seconds); }

protected:
    void SetMap(TileMap map);

private:
    [[nodiscard]] Rect GetBounds() const override { return m_map->GetBounds(); }

    std::filesystem::path m_file;
    std::optional<TileMap> m_map;
    Layers m_layers;
};

}  // namespace rostrum::viewer
