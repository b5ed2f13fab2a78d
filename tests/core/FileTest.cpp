#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "core/File.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

namespace fs = std::filesystem;

TEST(File, ReplacingKeepsLinksAndPermissions) {
    const ScratchFolder folder;
    const fs::path file = folder.Write("deep/a", "old"), link = folder.GetPath() / "link";
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("deep/a", link);
    WriteWholeFile(link, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(ReadWholeFile(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);

    fs::remove(file);
    WriteWholeFile(link, "newer");
    EXPECT_EQ(ReadWholeFile(file), "newer");
}

TEST(File, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const ScratchFolder folder;
    const fs::path file = folder.Write("a", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = GetError([&] { WriteWholeFile(file, std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_EQ(error, file.string() + ": cannot write it: File too large");
    EXPECT_EQ(ReadWholeFile(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.GetPath()), {}), 1);
}

/// A limit on the size of files stops a child part of the way through its write, and there it gets `Signal`.
template <int Signal>
void InterruptWrite(const fs::path& file) {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGXFSZ, [](int) { std::raise(Signal); });
        const rlimit tight{100, 100};
        setrlimit(RLIMIT_FSIZE, &tight);
        GetError([&] { WriteWholeFile(file, std::string(1000, 'x')); });
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == Signal) << Signal;
}

TEST(File, AnInterruptedWriteLeavesTheOldFileAndNothingElse) {
    const ScratchFolder folder;
    const fs::path old = folder.Write("old", "old");
    for (const fs::path& file : {old, folder.GetPath() / "new"}) {
        InterruptWrite<SIGINT>(file);
        InterruptWrite<SIGTERM>(file);
        InterruptWrite<SIGKILL>(file);
    }
    EXPECT_EQ(ReadWholeFile(old), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.GetPath()), {}), 1);
}

TEST(File, WritesThroughADescriptorThatIsAlreadyOpen) {
    const std::unique_ptr<FILE, int (*)(FILE*)> unnamed(std::tmpfile(), std::fclose);
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    for (const auto& [in, out] : {std::pair{ends[1], ends[0]}, {fileno(unnamed.get()), fileno(unnamed.get())}}) {
        WriteWholeFile("/dev/fd/" + std::to_string(in), "bytes");
        std::string received(5, ' ');
        EXPECT_EQ(read(out, received.data(), 5), 5);
        EXPECT_EQ(received, "bytes");
    }
    for (const int end : ends) close(end);
}

TEST(File, ErrorsNameTheCauseOnOneLine) {
    const ScratchFolder folder;
    const std::string path = folder.GetPath().string();
    ASSERT_EQ(mkfifo((path + "/pipe").c_str(), 0600), 0);
    EXPECT_EQ(GetError([&] { (void)ReadWholeFile(path + "/a\n\x1b"); }),
              path + "/a\\x0a\\x1b: cannot read it: No such file or directory");
    EXPECT_EQ(GetError([&] { (void)ReadWholeFile(path); }), path + ": cannot read it: Is a directory");
    EXPECT_EQ(GetError([&] { (void)ReadWholeFile(path + "/pipe"); }),
              path + "/pipe: cannot read it: it is not an ordinary file");
    EXPECT_EQ(GetError([&] { WriteWholeFile(path, ""); }), path + ": cannot write it: Is a directory");
    EXPECT_EQ(GetError([&] { WriteWholeFile(path + "/no/a", ""); }),
              path + "/no/a: cannot write it: No such file or directory");
}

}  // namespace
}  // namespace rostrum::test
