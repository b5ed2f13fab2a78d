#pragma once

#include "FileWatcher.h"
#include "Overlay.h"

namespace rostrum::viewer {

/// The window: one view, the keys that act on it, and reloading when its files are saved.
class Viewer {
public:
    /// Throws an Error if the file cannot be read or there is no display.
    explicit Viewer(Options options);

    /// Returns when the window is closed. Throws an Error if some output could not be written.
    void Run();

private:
    /// Loads a view, and returns the message of the Error if that fails. Sets `outFiles` as LoadView does.
    /// Throws an Error if one of those files is where the viewer's output goes.
    [[nodiscard]] std::optional<std::string> TryToLoad(View& view, std::vector<std::filesystem::path>& outFiles) const;
    /// Shows another file, or returns the reason why not, with nothing changed.
    [[nodiscard]] std::optional<std::string> TryToOpen(const std::filesystem::path& file);
    void OpenDropped(const std::filesystem::path& file);
    /// If that fails, the last good picture stays, under the error.
    void Reload();
    void ResetCamera();
    void HandleKeys(const Input& input, const Viewport& viewport);
    void HandleLayerKeys(const Input& input, Layers& layers);
    void SavePicture();
    void DrawOverlay(const Frame& frame);
    void Notify(std::string text);
    /// Sleeps until there is something new to show. True if that is a saved file.
    bool Rest();

    Options m_options;
    FileWatcher m_watcher;
    std::unique_ptr<View> m_view;
    std::optional<Window> m_window;
    Overlay m_overlay;

    double m_now = 0;      ///< The window's clock.
    double m_seconds = 0;  ///< The animations' clock.
    bool m_paused = false;
    bool m_showHelp = false;
    bool m_showReadout = false;
    bool m_showLayers = false;
    std::string m_error;        ///< Shown until a file is read.
    std::string m_outputError;  ///< Kept for the end, since it is no reason to close the window.
    std::string m_notice;
    double m_noticeEnd = 0;
};

}  // namespace rostrum::viewer
