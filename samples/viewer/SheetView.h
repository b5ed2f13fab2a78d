#pragma once

#include <rostrum/sprites/SpriteSheet.h>

#include "FlatView.h"

namespace rostrum::viewer {

/// A sprite sheet: all its animations play side by side, followed by the frames that are in none.
class SheetView final : public FlatView {
public:
    explicit SheetView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override;
    [[nodiscard]] std::string Describe() const override;
    [[nodiscard]] Facts GetFacts() const override;
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    void Draw(Canvas& canvas, const DrawStyle& style, double seconds) override;
    [[nodiscard]] double GetStillSeconds(double seconds) const override;

private:
    struct Exhibit {
        std::string Name;
        Animation Frames;
        Rect Box = {};        ///< Round all its frames, in the world.
        Vector2D Pivot = {};  ///< Where their pivots lie.
    };

    [[nodiscard]] Rect GetBounds() const override { return m_bounds; }
    void LayOut();

    std::filesystem::path m_file;
    SpriteSheet m_sheet;
    std::vector<Exhibit> m_exhibits;
    Rect m_bounds;
    double m_seconds = 0;  ///< Of the last picture.
};

}  // namespace rostrum::viewer
