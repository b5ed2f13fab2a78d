#pragma once

#include <rostrum/tilemap/TileWorld.h>

#include "TiledView.h"

namespace rostrum::viewer {

/// A Tiled world. Its list of layers has one entry for each name, which stands for that layer of every map.
class TiledWorldView final : public TiledView {
public:
    explicit TiledWorldView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override;
    void TakeOver(View& older) override;
    [[nodiscard]] TileWorld* GetWorld() override { return m_world.get(); }
    [[nodiscard]] std::string Describe() const override;
    [[nodiscard]] Facts GetFacts() const override;
    [[nodiscard]] Layers* GetLayers() override;
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] double GetStillSeconds(double seconds) const override { return m_world->GetStillSeconds(seconds); }

private:
    [[nodiscard]] Rect GetBounds() const override { return m_world->GetBounds(); }
    [[nodiscard]] Rect GetFrame() const override { return m_world->GetContentBounds(); }
    void DrawMaps(Canvas& canvas, const DrawStyle& style, const MapDrawOptions& options) override;
    [[nodiscard]] std::vector<PlacedMap> ListMaps(const Rect& area, bool mayRead) const override;
    void VisitLandmarks(const LandmarkVisitor& visit) const override;
    void DrawMapNames(NameTags& tags, const Rect& area) const override;

    std::filesystem::path m_file;
    std::unique_ptr<TileWorld> m_world;
    std::vector<MapLayer> m_layerNames;
};

}  // namespace rostrum::viewer
