#pragma once

#include "TiledView.h"

namespace rostrum::viewer {

/// A Tiled map.
class MapView : public TiledView {
public:
    explicit MapView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override;
    [[nodiscard]] std::string Describe() const override;
    [[nodiscard]] Facts GetFacts() const override;
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] Color GetBackground() const override { return m_map->GetSettings().Background; }
    [[nodiscard]] double GetStillSeconds(double seconds) const override { return m_map->GetStillSeconds(seconds); }

protected:
    void SetMap(TileMap map);

private:
    [[nodiscard]] Rect GetBounds() const override { return m_map->GetBounds(); }
    [[nodiscard]] Rect GetFrame() const override;
    void DrawMaps(Canvas& canvas, const DrawStyle& /*style*/, const MapDrawOptions& options) override {
        m_map->Draw(canvas, options);
    }
    [[nodiscard]] std::vector<PlacedMap> ListMaps(const Rect& /*area*/, bool /*mayRead*/) const override {
        return {{m_file, {}, m_map}};
    }
    void VisitLandmarks(const LandmarkVisitor& visit) const override;

    std::filesystem::path m_file;
    std::shared_ptr<TileMap> m_map;
};

}  // namespace rostrum::viewer
