#include "tests/bench/drive/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "tests/bench/drive/connection.h"
#include "tests/bench/drive/posix.h"
#include "tests/bench/measure.h"

namespace baize::bench {
namespace {

constexpr std::chrono::minutes longest_run{30};

template <class Condition>
bool comes_true(Condition condition) {
  const auto deadline = Clock::now() + longest_run;
  while (!condition()) {
    if (Clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

Descriptor create(const std::filesystem::path& path) {
  return Descriptor{
      checked(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), path.c_str())};
}

std::string contents(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

double busy_seconds_of(pid_t process) {
  // The name, in brackets, may hold spaces. The two times are the 12th and 13th fields after it.
  const std::string status = contents(fmt::format("/proc/{}/stat", process));
  std::istringstream fields{status.substr(status.rfind(')') + 1)};
  std::string skipped;
  for (int field = 0; field < 11; ++field) fields >> skipped;
  double user = 0;
  double system = 0;
  fields >> user >> system;
  double busy = (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
  std::istringstream children{contents(fmt::format("/proc/{0}/task/{0}/children", process))};
  for (pid_t child = 0; children >> child;) busy += busy_seconds_of(child);
  return busy;
}

}  // namespace

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder)
    : name_(std::filesystem::path{command.at(0)}.filename().string() + " " +
            std::filesystem::path{command.at(1)}.filename().string()),
      output_(folder / (name_ + ".out")),
      errors_(folder / (name_ + ".err")) {
  std::vector<char*> arguments(command.size() + 1, nullptr);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  const Descriptor output = create(output_);
  const Descriptor errors = create(errors_);

  pid_ = checked(fork(), "fork");
  if (pid_ != 0) return;
  dup2(output.number(), STDOUT_FILENO);
  dup2(errors.number(), STDERR_FILENO);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  execvp(arguments[0], arguments.data());
  perror(arguments[0]);
  _exit(127);
}

Process::~Process() {
  if (status_) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::await_port(std::uint16_t port) {
  if (!comes_true([&] { return has_ended() || is_listening(port); })) fail("did not listen");
  if (has_ended()) fail("ended before it listened");
}

void Process::await_words(std::string_view words) {
  const auto has_said = [&] { return contents(errors_).find(words) != std::string::npos; };
  if (!comes_true([&] { return has_ended() || has_said(); })) fail("did not start");
  if (has_ended()) fail("ended as it started");
}

std::string Process::finish() {
  const auto is_done = [&] {
    note_memory();
    return has_ended();
  };
  if (!comes_true(is_done)) fail("took too long");
  if (WIFSIGNALED(*status_)) fail(fmt::format("died of signal {}", WTERMSIG(*status_)));
  if (*status_ != 0) fail(fmt::format("exited with {}", WEXITSTATUS(*status_)));
  return contents(output_);
}

void Process::stop() {
  if (!has_ended()) kill(pid_, SIGTERM);
  finish();
}

bool Process::has_ended() {
  int status = 0;
  if (!status_ && checked(waitpid(pid_, &status, WNOHANG), "waitpid") != 0) status_ = status;
  return status_.has_value();
}

double Process::peak_memory() {
  note_memory();
  return peak_memory_;
}

double Process::busy_seconds() const { return busy_seconds_of(pid_); }

/// The figure from wait4 would count the benchmark's own memory, from before the exec.
void Process::note_memory() {
  if (status_) return;
  std::ifstream status{fmt::format("/proc/{}/status", pid_)};
  for (std::string line; std::getline(status, line);) {
    constexpr std::string_view label = "VmHWM:";
    if (line.starts_with(label)) peak_memory_ = std::stod(line.substr(label.size())) * 1024 / 1e6;
  }
}

void Process::fail(std::string_view what) const {
  constexpr std::size_t shown = 1000;
  const std::string said = contents(output_) + contents(errors_);
  throw std::runtime_error(
      fmt::format("{} {}\n{}", name_, what, said.substr(std::max(said.size(), shown) - shown)));
}

}  // namespace baize::bench
