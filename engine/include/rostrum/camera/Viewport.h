#pragma once

#include <rostrum/math/Matrix3x3.h>
#include <rostrum/math/Rect.h>

namespace rostrum {

/// The part of the screen that a camera fills. The screen is in pixels from its top left, +Y down.
struct Viewport {
    int Width = 0;  ///< In the viewport's own pixels, the ones that a camera's zoom counts.
    int Height = 0;
    Vector2D Origin = {};  ///< Its top left corner on the screen.
    double Scale = 1;      ///< Screen pixels to each of its own, for a fixed resolution in a larger window.

    [[nodiscard]] constexpr Vector2D GetSize() const { return {Width, Height}; }

    /// What it covers of the screen.
    [[nodiscard]] constexpr Rect GetBounds() const { return {Origin, Origin + Scale * GetSize()}; }

    /// Where a 2D camera's position is shown. It lies on a corner of the viewport's pixels, rounded down in an odd
    /// size, so that texels fall on pixels at any size.
    [[nodiscard]] constexpr Vector2D GetCentre() const { return Origin + Scale * GetPixelsBeforeCentre(); }

    /// What it covers of view space. An odd size has its spare pixel on the right, or at the bottom.
    [[nodiscard]] constexpr Rect GetViewBounds() const {
        const Vector2D before = GetPixelsBeforeCentre();
        return {{-before.X, before.Y - Height}, {Width - before.X, before.Y}};
    }

    /// screenFromView. View space starts at the centre with +Y up, so this is the one place where Y is flipped.
    [[nodiscard]] constexpr Matrix3x3 GetScreenFromView() const {
        return Matrix3x3::FromAxes({Scale, 0}, {0, -Scale}, GetCentre());
    }

    [[nodiscard]] constexpr Vector2D ScreenToView(Vector2D pixel) const {
        const Vector2D fromCentre = (pixel - GetCentre()) / Scale;
        return {fromCentre.X, -fromCentre.Y};
    }

    friend constexpr bool operator==(const Viewport&, const Viewport&) = default;

private:
    [[nodiscard]] constexpr Vector2D GetPixelsBeforeCentre() const { return {Width / 2, Height / 2}; }
};

}  // namespace rostrum
