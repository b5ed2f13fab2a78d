#include "Viewer.h"

#include <rostrum/image/ImageFile.h>

#include <utility>

#include "Overwrite.h"
#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr Viewport DefaultWindowSize{1280, 720};

std::string MakeTitle(const std::filesystem::path& file) {
    return fmt::format("Rostrum{}{} (H for help)", file.empty() ? "" : ": ", MakePrintable(ToText(file.filename())));
}

/// A window cannot be seen through, so a translucent background lies on slate.
Color MakeOpaque(Color background) { return Mix(colors::Slate, background.WithAlpha(255), background.A / 255.0); }

/// A link that leads nowhere takes a name too, since writing would follow it.
std::string FindFreePictureName() {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("rostrum-{:03}.png", number);
        std::error_code missing;
        if (!std::filesystem::exists(std::filesystem::symlink_status(name, missing))) return name;
    }
}

}  // namespace

Viewer::Viewer(Options options)
    : m_options(std::move(options)), m_seconds(m_options.Seconds.value_or(0)), m_paused(m_options.Seconds.has_value()) {
    if (const auto error = TryToOpen(m_options.File)) throw Error(*error);
    ApplyLayerOptions(*m_view, m_options);

    const Viewport size = m_options.Camera.Size.value_or(DefaultWindowSize);
    m_options.Desktop.Width = size.Width;
    m_options.Desktop.Height = size.Height;
    m_window.emplace(MakeTitle(m_options.File), m_options.Desktop);
    ResetCamera();
}

void Viewer::Run() {
    while (auto frame = m_window->NextFrame()) {
        const Input& input = frame->GetInput();
        const Viewport viewport = frame->GetViewport();
        if (!m_paused) m_seconds += frame->Seconds - m_now;
        m_now = frame->Seconds;

        if (!input.GetDroppedFiles().empty()) OpenDropped(ToPath(input.GetDroppedFiles().front()));
        const Input keys = input.WithoutShortcuts();
        HandleKeys(keys, viewport);
        Layers* layers = m_view->GetLayers();
        if (layers != nullptr) HandleLayerKeys(keys, *layers);
        const bool scrolled = layers != nullptr && m_showLayers && m_overlay.OperateLayers(input, viewport, *layers);
        if (!scrolled) m_view->Steer(input, viewport, frame->DeltaSeconds);

        frame->GetCanvas().Clear(MakeOpaque(m_options.Style.Background.value_or(m_view->GetBackground())));
        m_view->Draw(frame->GetCanvas(), m_options.Style, m_seconds);
        if (input.WasPressed(Key::F12)) SavePicture();
        DrawOverlay(*frame);
        if (Rest()) Reload();
    }
    if (!m_outputError.empty()) throw Error(m_outputError);
}

std::optional<std::string> Viewer::TryToLoad(View& view, std::vector<std::filesystem::path>& outFiles) const {
    std::optional<std::string> failure;
    try {
        LoadView(view, m_options, outFiles);
    } catch (const Error& error) {
        failure = error.what();
    }
    RefuseToOverwrite(m_options.Desktop.Screenshot, outFiles);
    RefuseToOverwrite("-", outFiles);
    return failure;
}

std::optional<std::string> Viewer::TryToOpen(const std::filesystem::path& file) {
    const auto readAt = FileWatcher::Time::clock::now();
    std::unique_ptr<View> view = MakeView(file);
    std::vector<std::filesystem::path> files;
    if (auto error = TryToLoad(*view, files)) return error;
    m_view = std::move(view);
    m_watcher.Watch(files, readAt);
    m_options.File = file;
    m_error.clear();
    return std::nullopt;
}

void Viewer::OpenDropped(const std::filesystem::path& file) {
    // The layers that the command line named, like its camera, were meant for another file.
    auto shown = std::exchange(m_options.ShownLayers, {});
    auto hidden = std::exchange(m_options.HiddenLayers, {});
    if (const auto error = TryToOpen(file)) {
        m_options.ShownLayers = std::move(shown);
        m_options.HiddenLayers = std::move(hidden);
        Notify(*error);
        Complain(*error);
        return;
    }
    m_options.Camera = {};
    m_window->SetTitle(MakeTitle(file));
    ResetCamera();
}

void Viewer::Reload() {
    const auto readAt = FileWatcher::Time::clock::now();
    std::vector<std::filesystem::path> files;
    m_error = TryToLoad(*m_view, files).value_or("");
    if (!m_error.empty()) Complain(m_error);
    m_watcher.Watch(files, readAt);
}

void Viewer::ResetCamera() {
    Framing framing = m_options.Camera;
    framing.Size = m_window->GetViewport();
    m_view->Aim(framing, *framing.Size);
}

void Viewer::HandleKeys(const Input& input, const Viewport& viewport) {
    if (input.WasPressed('f')) m_view->Fit(viewport);
    if (input.WasPressed('0') || input.WasPressed(Key::Keypad0)) ResetCamera();
    if (input.WasPressed('h') || input.WasPressed(Key::F1)) m_showHelp = !m_showHelp;
    if (input.WasPressed('i')) m_showReadout = !m_showReadout;
    if (input.WasPressed(Key::Space)) m_paused = !m_paused;
    if (input.WasPressed(Key::F11)) m_window->SetFullScreen(!m_window->IsFullScreen());
}

void Viewer::HandleLayerKeys(const Input& input, Layers& layers) {
    if (input.WasPressed('l')) m_showLayers = !m_showLayers;
    if (input.WasPressed('o')) m_options.Style.Shapes = !m_options.Style.Shapes;
    for (std::size_t i = 0; i < std::min<std::size_t>(layers.GetAll().size(), 9); ++i) {
        if (!input.WasPressed(static_cast<char>('1' + i))) continue;
        layers.SetVisible(i, !layers.IsSeen(i));
        if (!m_showLayers)
            Notify(fmt::format("{} {}", layers.IsSeen(i) ? "Showing" : "Hiding", layers.GetAll()[i].Name));
    }
}

void Viewer::SavePicture() {
    const std::string name = FindFreePictureName();
    try {
        WritePng(m_window->TakeScreenshot(), name, m_options.GetThreads());
    } catch (const Error& error) {
        Notify(error.what());
        Complain(m_notice);
        return;
    }

    std::error_code unreadable;
    Notify("Saved " + ToText(std::filesystem::absolute(name, unreadable)));
    if (m_options.Desktop.Screenshot == "-") return;  // standard output is to hold a picture, and nothing else
    try {
        WriteStandardOutput(MakePrintable(m_notice) + "\n");
    } catch (const Error& error) {
        m_outputError = error.what();
    }
}

void Viewer::DrawOverlay(const Frame& frame) {
    Canvas& canvas = frame.GetCanvas();
    canvas.SetScreenSpace();
    const Layers* layers = m_view->GetLayers();
    if (m_showLayers && layers != nullptr) m_overlay.DrawLayers(canvas, *layers);
    if (m_showHelp) m_overlay.DrawHelp(canvas, m_view->GetControls(), layers != nullptr);
    if (m_showHelp || m_showReadout) {
        const std::string camera = m_view->DescribeCamera(frame.GetInput().GetPointer(), frame.GetViewport());
        m_overlay.DrawReadout(canvas, fmt::format("{:.1f} ms    {}", 1000 * m_window->GetWorkSeconds(), camera));
    }
    if (m_now < m_noticeEnd)
        m_overlay.DrawNotice(canvas, m_notice, false);
    else if (!m_error.empty())
        m_overlay.DrawNotice(canvas, m_error, true);
}

void Viewer::Notify(std::string text) {
    m_notice = std::move(text);
    m_noticeEnd = m_now + 1.5 + 0.05 * static_cast<double>(m_notice.size());  // long enough to read
}

bool Viewer::Rest() {
    double still = m_paused ? MM::Infinity : m_view->GetStillSeconds(m_seconds);
    if (m_now < m_noticeEnd) still = std::min(still, m_noticeEnd - m_now);
    if (m_view->IsCoasting()) still = 0;

    const double interval = m_watcher.GetInterval();
    for (; !m_watcher.HasChanged(); still -= interval)
        if (still <= 0 || m_window->WaitForInput(std::min(still, interval))) return false;
    return true;
}

}  // namespace rostrum::viewer
