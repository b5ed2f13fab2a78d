#pragma once

#include "Inspector.h"
#include "Overlay.h"
#include "Session.h"

namespace rostrum::viewer {

/// The window: one view, the keys that act on it, and the panels over it.
class Viewer {
public:
    /// Throws an Error if the file cannot be read or there is no display.
    explicit Viewer(const Options& options);

    /// Returns when the window is closed. Throws an Error if some output could not be written.
    void Run();

private:
    void TakeNews();
    void ShowWhatWasRead();
    void ResetCamera();
    void TryToResetCamera();
    void Operate(View& view, const Frame& frame);
    void HandleKeys(const Input& input, View& view, const Viewport& viewport);
    void HandleMapKeys(const Input& input, Layers& layers);
    void DrawView(View& view, const Frame& frame);
    void SavePicture();
    void DrawPanels(View& view, const Frame& frame);
    void DrawNotice(Canvas& canvas) const;
    void Notify(std::string text);
    /// Sleeps until there is something new to show.
    void Rest();

    /// Null unless a map or a world is shown.
    [[nodiscard]] TiledView* GetTiledView() const { return dynamic_cast<TiledView*>(m_session.GetView()); }

    DrawStyle m_style;
    Session m_session;
    std::optional<Window> m_window;
    Font m_font;
    Overlay m_overlay{m_font};
    Inspector m_inspector;
    Panel m_faults;

    double m_now = 0;      ///< The window's clock.
    double m_seconds = 0;  ///< The animations' clock.
    bool m_paused = false;
    bool m_showHelp = false;
    bool m_showReadout = false;
    bool m_showLayers = false;
    bool m_showFaults = true;
    bool m_needsFrame = false;
    /// Where a world's camera was put by its stated sizes. If it is still there when the maps are read, it is put
    /// right.
    std::optional<Camera2D> m_guessedCamera;
    std::string m_outputError;  ///< Kept for the end, since it is no reason to close the window.
    std::string m_notice;
    double m_noticeEnd = 0;
};

}  // namespace rostrum::viewer
