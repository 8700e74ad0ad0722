/*
 * Hangman.exe (WINDOWED) and hangman-console.exe. Java runs inside this process, so the streams and
 * the exit code are the game's own, and arguments reach it as Unicode. java.exe would squeeze them
 * through the ANSI code page and expand their wildcards.
 */
#include "launcher.h"

#include <stdio.h>
#include <stdlib.h>

#define FAILED_TO_START 1
#define BAD_USAGE 2
#define MOST_OPTIONS 8

typedef jint(JNICALL *CreateJava)(JavaVM **, void **, void *);

/* Tells the C runtime not to expand wildcards either. */
int _dowildcard = 0;

static JavaVMOption options[MOST_OPTIONS];
static int option_count;

static _Noreturn void stop(int exit_code, const char *message) {
  if (WINDOWED) {
    MessageBoxA(NULL, message, "Hangman", MB_ICONERROR);
  } else {
    fprintf(stderr, "%s\n", message);
  }
  exit(exit_code);
}

/* The text in the ANSI code page, or NULL if that lacks one of its letters. */
static char *ansi(const wchar_t *text) {
  int size = WideCharToMultiByte(CP_ACP, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = malloc(size);
  wchar_t back[LONGEST];
  if (bytes && WideCharToMultiByte(CP_ACP, 0, text, -1, bytes, size, NULL, NULL) &&
      MultiByteToWideChar(CP_ACP, 0, bytes, -1, back, LONGEST) && wcscmp(text, back) == 0) {
    return bytes;
  }
  free(bytes);
  return NULL;
}

/* Java 17 loads its libraries by their long ANSI names, and splits a class path at semicolons. */
static void find_home(wchar_t home[MAX_PATH]) {
  DWORD length = GetModuleFileNameW(NULL, home, MAX_PATH);
  if (length == 0 || length >= MAX_PATH) {
    stop(FAILED_TO_START, "The path of Hangman's folder is too long. Move the folder.");
  }
  *wcsrchr(home, L'\\') = 0;
  if (!ansi(home) || wcschr(home, L';')) {
    stop(FAILED_TO_START,
         "Java cannot start from this folder, because of a character in its path. "
         "Move or install Hangman to a folder whose path has only plain letters.");
  }
}

static void add_option(const wchar_t *format, const wchar_t *value) {
  wchar_t option[LONGEST];
  swprintf(option, LONGEST, format, value);
  options[option_count++].optionString = ansi(option);
}

static void choose_options(const wchar_t *home) {
  add_option(L"-Djava.class.path=%ls\\app\\hangman.jar", home);
  /* Java would print its warnings on standard output, among a protocol's lines. */
  add_option(L"-Xlog:disable", NULL);
  add_option(WINDOWED ? L"-XX:TieredStopAtLevel=1" : L"-Dhangman.console=lent", NULL);
  wchar_t archive[LONGEST];
  if (find_archive(home, archive)) {
    add_option(L"-XX:SharedArchiveFile=%ls", archive);
  } else if (WINDOWED) {
    make_archive_later(home);
  }
  BOOL screen_reader = FALSE;
  if (SystemParametersInfoW(SPI_GETSCREENREADER, 0, &screen_reader, 0) && screen_reader) {
    add_option(L"-Djavax.accessibility.assistive_technologies=%ls",
               L"com.sun.java.accessibility.AccessBridge");
  }
}

static CreateJava load_java(const wchar_t *home) {
  wchar_t path[LONGEST];
  /* The C runtime that jvm.dll needs is one folder above it. */
  swprintf(path, LONGEST, L"%ls\\runtime\\bin", home);
  SetDllDirectoryW(path);
  swprintf(path, LONGEST, L"%ls\\runtime\\bin\\server\\jvm.dll", home);
  HMODULE library = LoadLibraryW(path);
  return library ? (CreateJava)(void *)GetProcAddress(library, "JNI_CreateJavaVM") : NULL;
}

static jobjectArray java_strings(JNIEnv *java, int count, wchar_t **texts) {
  jclass string = (*java)->FindClass(java, "java/lang/String");
  jobjectArray strings = (*java)->NewObjectArray(java, count, string, NULL);
  for (int i = 0; i < count; i++) {
    jstring text = (*java)->NewString(java, texts[i], (jsize)wcslen(texts[i]));
    (*java)->SetObjectArrayElement(java, strings, i, text);
    (*java)->DeleteLocalRef(java, text);
  }
  return strings;
}

static int run_game(const wchar_t *home, int count, wchar_t **arguments) {
  const char *incomplete =
      "Some of Hangman's files are missing or damaged. Unpack the whole zip, or install it again.";
  CreateJava create = load_java(home);
  if (!create) {
    stop(FAILED_TO_START, incomplete);
  }
  choose_options(home);
  JavaVMInitArgs settings = {JNI_VERSION_10, option_count, options, JNI_FALSE};
  JavaVM *machine;
  JNIEnv *java;
  if (create(&machine, (void **)&java, &settings) != JNI_OK) {
    stop(FAILED_TO_START, "Java could not start. If JAVA_TOOL_OPTIONS is set, check it.");
  }
  jclass game = (*java)->FindClass(java, "hangman/Main");
  jmethodID start =
      game ? (*java)->GetStaticMethodID(java, game, "main", "([Ljava/lang/String;)V") : NULL;
  if (!start || !(WINDOWED || lend_console(java))) {
    stop(FAILED_TO_START, incomplete);
  }
  (*java)->CallStaticVoidMethod(java, game, start, java_strings(java, count, arguments));
  int exit_code = (*java)->ExceptionCheck(java) ? FAILED_TO_START : 0;
  /* Detaching reports an uncaught exception, and destroying waits for the window to close. */
  (*machine)->DetachCurrentThread(machine);
  (*machine)->DestroyJavaVM(machine);
  return exit_code;
}

int wmain(int count, wchar_t **arguments) {
  wchar_t home[MAX_PATH];
  find_home(home);
  if (count == 2 && wcscmp(arguments[1], L"--prepare") == 0) {
    if (make_archive(home)) {
      return 0;
    }
    fputs("Could not write to the app folder. Hangman still runs, and opens more slowly.\n", stderr);
    return FAILED_TO_START;
  }
  if (WINDOWED && count > 1 && arguments[1][0] != L'-' && !wcschr(arguments[1], L'.')) {
    stop(BAD_USAGE, "Commands such as play and arena need a console. Use hangman-console.exe.");
  }
  return run_game(home, count - 1, arguments + 1);
}
