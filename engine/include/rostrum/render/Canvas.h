#pragma once

#include <rostrum/camera/Camera2D.h>
#include <rostrum/geometry/Path.h>
#include <rostrum/geometry/Stroke.h>
#include <rostrum/geometry/Tiling.h>
#include <rostrum/image/BlendMode.h>
#include <rostrum/render/Effects.h>
#include <rostrum/render/Paint.h>

#include <concepts>
#include <initializer_list>
#include <memory>
#include <ranges>
#include <span>

namespace rostrum {

class Recorder;

/// The points of a polygon or a line, as an argument: a contiguous range of Vector2D, or a braced list.
struct PointList : std::span<const Vector2D> {
    template <std::ranges::contiguous_range Range>
        requires std::same_as<std::ranges::range_value_t<Range>, Vector2D>
    PointList(const Range& points) : std::span<const Vector2D>(std::ranges::data(points), std::ranges::size(points)) {}
    PointList(std::initializer_list<Vector2D> points) : std::span<const Vector2D>(points.begin(), points.size()) {}
};

struct ImageOptions {
    Filter Sampling = Filter::Linear;
    Color Tint = colors::White;  ///< Multiplies every texel.
    double Opacity = 1;
    Vector2D Pivot = {0.5, 0.5};  ///< What lies on the origin: (0, 0) is the top left corner, (1, 1) the bottom right.
    bool FlipX = false;           ///< Mirrors the picture inside its box.
    bool FlipY = false;
    Color Flash = colors::Transparent;  ///< Mixed into every texel by its alpha. White gives a white silhouette.
    std::optional<Region> Source = {};  ///< Draws only these texels, as if they were the whole picture.
};

/// How a picture is cut in nine to fill a box of any size: its corners keep their size, and the rest is stretched.
struct NineSlice {
    int Left = 0;  ///< The widths of its four borders, in texels.
    int Top = 0;
    int Right = 0;
    int Bottom = 0;
    double Scale = 1;  ///< Units to a texel of the borders. They shrink further if the box is too small for them.
};

/// A corner of a triangle.
struct Vertex2D {
    Vector2D Position;
    Color Tint = colors::White;
    Vector2D TexCoord = {};  ///< (0, 0) is the texture's top left corner and (1, 1) its bottom right.
};

struct TriangleOptions {
    Texture Picture = {};  ///< The vertices' tints multiply it. Without one, they are the colour.
    Filter Sampling = Filter::Linear;
    Extend Beyond = Extend::Clamp;
};

/// Records what to draw; a Renderer turns it into pixels. Later calls go over earlier ones.
///
/// A call means what its arguments held at that moment, so they may be changed or destroyed afterwards. A call with a
/// number that is not finite draws nothing. Once it has seen a frame like the present one, a canvas allocates nothing.
class Canvas {
public:
    /// Makes a screen of the viewport's width and height; for its origin and scale, see SetViewport.
    /// Throws an Error for an impossible size.
    explicit Canvas(const Viewport& screen);
    /// Makes such a screen, to be rendered to another number of pixels, as on a HiDPI display.
    Canvas(const Viewport& screen, int pixelWidth, int pixelHeight);
    ~Canvas();
    Canvas(Canvas&& other) noexcept;
    Canvas& operator=(Canvas&& other) noexcept;

    /// Changes the size and clears to transparent. Keeps the memory and the camera.
    void Resize(const Viewport& screen, int pixelWidth, int pixelHeight);
    [[nodiscard]] Viewport GetScreen() const;
    /// The size of the image that it renders to. Inside a group with a blur or a shadow, "the image" is the group's
    /// own.
    [[nodiscard]] int GetPixelWidth() const;
    [[nodiscard]] int GetPixelHeight() const;
    /// The image's pixels to one of the screen's, across and down. It is (1, 1) unless the display is HiDPI.
    [[nodiscard]] Vector2D GetPixelRatio() const;
    /// The matrix from the screen's pixels to the image's.
    [[nodiscard]] const Matrix3x3& GetPixelFromScreen() const;

    /// Says that this is the canvas that the user looks at, as a Window does of its own. A scene then picks in it,
    /// whatever others it is drawn on.
    void MarkAsOnScreen();
    [[nodiscard]] bool IsOnScreen() const;

    /// Starts a frame: forgets all that was recorded, and resets all the state below except the camera.
    void Clear(Color background = colors::Transparent);

    // State. It holds for the calls that follow.

    /// Saves all the state, for Pop to bring back. A Pop without a Push is an Error.
    void Push();
    void Pop();

    /// Brings a canvas's state back when it is destroyed, even if an exception passes. It also ends every Push and
    /// group that was left open since it was made. It must not outlive its canvas.
    class Scope {
    public:
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        friend class Canvas;
        Scope(Recorder& recorder, std::uint64_t serial) : m_recorder(recorder), m_serial(serial) {}

        Recorder& m_recorder;
        std::uint64_t m_serial;
    };
    /// Saves all the state until the end of the C++ scope: `auto saved = canvas.Save();`
    [[nodiscard]] Scope Save();
    /// Saves the state likewise, and makes what is drawn in the scope one picture for the blend mode. Start with it
    /// whatever draws itself with several calls. Under Over it needs no group, and costs no more than Save.
    [[nodiscard]] Scope Isolate();

    /// Draws in the world, as `camera` sees it, and resets the transform.
    void SetCamera(const Camera2D& camera);
    [[nodiscard]] const Camera2D& GetCamera() const;
    /// Draws in screen pixels, from the top left with +Y down, and resets the transform. SetCamera ends it.
    void SetScreenSpace();
    /// The same from the viewport's top left, and in its own pixels, so that a HUD moves and scales with the view.
    void SetViewportSpace();
    /// True in either of the two.
    [[nodiscard]] bool IsScreenSpace() const;

    /// Gives the camera a part of the screen, and draws nothing outside it.
    /// Ends the transform, and the viewport and clips that were set since the last Push or Save. Earlier ones stay.
    void SetViewport(const Viewport& viewport);
    [[nodiscard]] const Viewport& GetViewport() const;

    /// Places what follows by `placement`, inside any transform that is already there.
    void Transform(const Matrix3x3& placement);
    /// Places what follows as an image is placed: inside it +Y is up, in screen space too. Whatever is built with +Y
    /// up, such as a label's path or a map, then stands upright, and so do the images and patterns drawn in it.
    void TransformUpright(const Matrix3x3& placement = {});
    /// The way that an image's top faces, in the coordinates of the next call: (0, 1), or (0, -1) in screen space.
    [[nodiscard]] Vector2D GetUp() const;
    /// The matrix from the coordinates of the next call to the pixels of the image.
    [[nodiscard]] const Matrix3x3& GetPixelFromLocal() const;
    /// A box round all that can still be drawn on, in the coordinates of the next call. Use it to cull.
    [[nodiscard]] Rect GetVisibleBounds() const;
    /// The pixels of the image that will be rendered: all, but under Renderer::RenderInBands. What does not reach them
    /// may be left out.
    [[nodiscard]] Region GetBand() const;

    void SetBlendMode(BlendMode mode);
    [[nodiscard]] BlendMode GetBlendMode() const;
    /// Turns smooth edges on or off. When off, a shape covers just the pixels whose centres it holds, and shapes that
    /// share an edge neither part nor overlap. For pixel art and ID buffers.
    void SetAntialiasing(bool on);
    [[nodiscard]] bool GetAntialiasing() const;
    /// Keeps pixel art crisp: images have hard edges and take Filter::Linear for Nearest, and sprites and maps keep to
    /// the grid. A scene's camera sets it, if it has PixelArt on.
    void SetPixelArt(bool on);
    [[nodiscard]] bool IsPixelArt() const;

    /// Draws only inside this as well as inside every earlier clip, until Pop.
    void Clip(const Rect& rect);
    void Clip(const Path& path, FillRule rule = FillRule::NonZero);

    /// Starts a group. What is drawn up to EndGroup becomes one picture, which is then faded and blended as a whole by
    /// the present blend mode. They save and restore the state as Push and Pop do. Inside, the blend mode starts as
    /// Over.
    void BeginGroup(double opacity = 1);
    /// Starts a group with effects. What lies just outside the frame, or the clip, still blurs into it.
    void BeginGroup(const GroupOptions& options);
    void EndGroup();

    // Shapes.

    /// Fills a polygon, which may be convex or not, and wound either way.
    void FillPolygon(PointList points, const Paint& paint, FillRule rule = FillRule::NonZero);
    void FillTriangle(Vector2D a, Vector2D b, Vector2D c, const Paint& paint) { FillPolygon({a, b, c}, paint); }
    void FillRect(const Rect& rect, const Paint& paint);
    void FillRoundedRect(const Rect& rect, double radius, const Paint& paint);
    /// Fills the shadow of a rounded rectangle. It takes a formula, and is far quicker than a group's shadow.
    void FillShadow(const Rect& rect, double radius, const Shadow& shadow);
    void FillCircle(Vector2D centre, double radius, const Paint& paint);
    void FillEllipse(Vector2D centre, Vector2D radii, const Paint& paint);
    void FillPath(const Path& path, const Paint& paint, FillRule rule = FillRule::NonZero);
    /// Fills shape i with paints[i], with no hairline between neighbours. Throws an Error if the counts differ.
    void FillTiling(const Tiling& tiling, std::span<const Paint> paints, FillRule rule = FillRule::EvenOdd);

    /// Draws a straight line whose ends are cut square. The width is in the same units as the points.
    void DrawLine(Vector2D from, Vector2D to, double width, const Paint& paint);
    void StrokePolyline(PointList points, const Stroke& stroke, const Paint& paint);
    void StrokePolygon(PointList points, const Stroke& stroke, const Paint& paint);
    void StrokeRect(const Rect& rect, const Stroke& stroke, const Paint& paint);
    void StrokeRoundedRect(const Rect& rect, double radius, const Stroke& stroke, const Paint& paint);
    void StrokeCircle(Vector2D centre, double radius, const Stroke& stroke, const Paint& paint);
    void StrokePath(const Path& path, const Stroke& stroke, const Paint& paint);

    // Images and triangle meshes.

    /// Draws a texture: upright, centred on the origin, one unit a texel, then placed by `placement`. Its edges are
    /// smooth when it is turned, and otherwise fall on whole pixels. Either way, opaque images laid side by side show
    /// no seam.
    void DrawImage(const Texture& texture, const Matrix3x3& placement, const ImageOptions& options = {});
    /// Draws a texture stretched to fill `rect`. The pivot plays no part.
    void DrawImage(const Texture& texture, const Rect& rect, const ImageOptions& options = {});
    /// Draws a texture one unit a texel, with its pivot on `position`.
    void DrawImage(const Texture& texture, Vector2D position, const ImageOptions& options = {}) {
        DrawImage(texture, Matrix3x3::Translation(position), options);
    }
    /// Draws a panel or a button of any size. Throws an Error if the borders do not fit in the picture.
    void DrawNineSlice(const Texture& texture, const Rect& rect, const NineSlice& slice,
                       const ImageOptions& options = {});

    /// Draws a mesh. Three indices make a triangle, wound either way. It covers the pixels whose centres it holds, so
    /// triangles that share an edge neither part nor overlap. Throws an Error for an index out of range.
    void DrawTriangles(std::span<const Vertex2D> vertices, std::span<const std::uint32_t> indices,
                       const TriangleOptions& options = {});

private:
    friend class Recorder;

    std::unique_ptr<Recorder> m_recorder;
};

}  // namespace rostrum
