#pragma once

#include "Panel.h"
#include "TiledView.h"

namespace rostrum::viewer {

/// The panel that says what lies at a point, and the box in which a name is searched for.
class Inspector {
public:
    [[nodiscard]] bool IsSearching() const { return m_query.has_value(); }
    void StartSearch(TiledView& view);
    /// Takes this frame's typing. Enter flies the camera to the chosen result, and inspects that.
    void Type(const Input& input, TiledView& view, const Viewport& viewport);

    /// Inspects what the camera shows at a world point.
    void Select(const TiledView& view, Vector2D point, const Camera2D& camera);
    /// Asks again, since maps have been read.
    void Refresh(TiledView& view);
    /// Closes the search box, or else the panel. False if neither was open.
    bool Close();

    /// True if the pointer is on the panel.
    bool Operate(const Input& input) { return m_panel.Operate(input); }
    void Draw(Canvas& canvas, const Font& font, TiledView& view);

private:
    void Inspect(const TiledView& view);
    void Search(TiledView& view);
    void DrawSearch(Canvas& canvas, const Font& font, bool isReading) const;

    std::optional<Vector2D> m_point;
    MapPickOptions m_picking;
    Path m_marks;
    Panel m_panel;

    std::optional<std::string> m_query;
    std::string m_composition;
    std::vector<Landmark> m_results;
    std::size_t m_chosen = 0;
};

}  // namespace rostrum::viewer
