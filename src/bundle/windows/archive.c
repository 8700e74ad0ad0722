/*
 * The class-data archive, which shortens the launch. Only Windows can make it, and it is good for one
 * path and one time of the JAR, so its name is a hash of those. The game runs without it.
 */
#include "launcher.h"

static DWORD hash(DWORD sum, const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    sum = sum * 31 + ((const BYTE *)bytes)[i];
  }
  return sum;
}

static void name_archive(const wchar_t *home, wchar_t archive[LONGEST]) {
  wchar_t jar[LONGEST];
  WIN32_FILE_ATTRIBUTE_DATA facts = {0};
  swprintf(jar, LONGEST, L"%ls\\app\\hangman.jar", home);
  GetFileAttributesExW(jar, GetFileExInfoStandard, &facts);
  DWORD sum = hash(facts.nFileSizeLow, &facts.ftLastWriteTime, sizeof facts.ftLastWriteTime);
  sum = hash(sum, CharLowerW(jar), wcslen(jar) * sizeof *jar);
  swprintf(archive, LONGEST, L"%ls\\app\\hangman-%08lx.jsa", home, sum);
}

bool find_archive(const wchar_t *home, wchar_t archive[LONGEST]) {
  WIN32_FILE_ATTRIBUTE_DATA facts;
  name_archive(home, archive);
  return GetFileAttributesExW(archive, GetFileExInfoStandard, &facts) && facts.nFileSizeLow > 0;
}

/* Java makes its archives read-only. */
static void delete_archives(const wchar_t *home) {
  wchar_t path[LONGEST];
  WIN32_FIND_DATAW found;
  swprintf(path, LONGEST, L"%ls\\app\\hangman-*.jsa", home);
  HANDLE search = FindFirstFileW(path, &found);
  if (search != INVALID_HANDLE_VALUE) {
    do {
      swprintf(path, LONGEST, L"%ls\\app\\%ls", home, found.cFileName);
      SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
      DeleteFileW(path);
    } while (FindNextFileW(search, &found));
    FindClose(search);
  }
}

/* An empty archive marks an attempt, so that a failure is not repeated at every launch. */
static bool claim(const wchar_t *archive) {
  HANDLE file = CreateFileW(archive, GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
  return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

/* The process, or NULL. It has no window, and none of this one's streams. */
static HANDLE start(wchar_t *command, DWORD priority) {
  STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_FORCEOFFFEEDBACK};
  PROCESS_INFORMATION process;
  if (!CreateProcessW(NULL, command, NULL, NULL, FALSE, CREATE_NO_WINDOW | priority, NULL, NULL,
                      &startup, &process)) {
    return NULL;
  }
  CloseHandle(process.hThread);
  return process.hProcess;
}

bool make_archive(const wchar_t *home) {
  wchar_t archive[LONGEST], unfinished[LONGEST], command[5 * LONGEST];
  name_archive(home, archive);
  delete_archives(home);
  if (!claim(archive)) {
    return false;
  }
  swprintf(unfinished, LONGEST, L"%ls\\app\\hangman-part%lu.jsa", home, GetCurrentProcessId());
  swprintf(command, ARRAYSIZE(command),
           L"\"%ls\\runtime\\bin\\java.exe\" -Xshare:dump -Xlog:disable"
           L" \"-XX:SharedClassListFile=%ls\\app\\classes.txt\" \"-XX:SharedArchiveFile=%ls\""
           L" -cp \"%ls\\app\\hangman.jar\"",
           home, home, unfinished, home);
  HANDLE java = start(command, 0);
  DWORD exit_code = 1;
  if (java) {
    WaitForSingleObject(java, INFINITE);
    GetExitCodeProcess(java, &exit_code);
    CloseHandle(java);
  }
  SetFileAttributesW(unfinished, FILE_ATTRIBUTE_NORMAL);
  bool made = exit_code == 0 && MoveFileExW(unfinished, archive, MOVEFILE_REPLACE_EXISTING);
  DeleteFileW(unfinished);
  return made;
}

/* Not on a stick or a share, whose path changes from one machine to the next. */
void make_archive_later(const wchar_t *home) {
  wchar_t archive[LONGEST], drive[MAX_PATH], command[LONGEST];
  name_archive(home, archive);
  if (GetVolumePathNameW(home, drive, MAX_PATH) && GetDriveTypeW(drive) == DRIVE_FIXED &&
      claim(archive)) {
    swprintf(command, LONGEST, L"\"%ls\\Hangman.exe\" --prepare", home);
    HANDLE maker = start(command, IDLE_PRIORITY_CLASS);
    if (maker) {
      CloseHandle(maker);
    }
  }
}
