// Draws one quad with a native OpenGL ES driver on EGL's surfaceless platform. mesa.ts is its only caller.
// Arguments: VERSION WIDTH HEIGHT byte|float VERTEX_FILE FRAGMENT_FILE, then any number of
//   uniform NAME "V V ..."   attribute NAME SIZE "V V ..." (four corners)   texture NAME FILE WIDTH HEIGHT FILTER WRAP
// The pixels go to stdout, bottom row first. Exit 1: the shader was rejected. Exit 2: there is no driver.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REJECTED = 1, NO_DRIVER = 2, MAX_VALUES = 4096 };

static char info_log[16384];

static void fail(int code, const char *message) {
  fputs(message, stderr);
  exit(code);
}

static char *read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  fseek(file, 0, SEEK_END);
  long size = ftell(file);
  rewind(file);
  char *bytes = calloc(size + 1, 1);
  fread(bytes, 1, size, file);
  fclose(file);
  return bytes;
}

static int read_numbers(char *text, float *values) {
  int count = 0;
  for (char *word = strtok(text, " "); word && count < MAX_VALUES; word = strtok(NULL, " ")) values[count++] = atof(word);
  return count;
}

static void open_context(int version) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  if (!eglInitialize(display, NULL, NULL)) fail(NO_DRIVER, "EGL has no surfaceless display");
  eglBindAPI(EGL_OPENGL_ES_API);
  EGLint attributes[] = {EGL_CONTEXT_CLIENT_VERSION, version, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
  if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) fail(NO_DRIVER, "no OpenGL ES context");
}

static void attach_shader(GLuint program, GLenum stage, const char *path) {
  const char *source = read_file(path);
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  GLint compiled;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof info_log, NULL, info_log);
  if (!compiled) fail(REJECTED, info_log);
  glAttachShader(program, shader);
}

static GLuint use_program(const char *vertex, const char *fragment) {
  GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, vertex);
  attach_shader(program, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  GLint linked;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof info_log, NULL, info_log);
  if (!linked) fail(REJECTED, info_log);
  glUseProgram(program);
  return program;
}

static GLenum uniform_type(GLuint program, const char *name) {
  GLint count, size;
  GLenum type;
  char active[256];
  glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
  for (int index = 0; index < count; index++) {
    glGetActiveUniform(program, index, sizeof active, NULL, &size, &type, active);
    if (!strcmp(active, name) || !strcmp(strtok(active, "["), name)) return type;
  }
  return GL_NONE;
}

static void set_uniform(GLuint program, char **arguments) {
  static float floats[MAX_VALUES];
  static GLint ints[MAX_VALUES];
  int count = read_numbers(arguments[1], floats);
  for (int index = 0; index < count; index++) ints[index] = floats[index];
  GLint at = glGetUniformLocation(program, arguments[0]);
  switch (uniform_type(program, arguments[0])) {
    case GL_FLOAT: glUniform1fv(at, count, floats); break;
    case GL_FLOAT_VEC2: glUniform2fv(at, count / 2, floats); break;
    case GL_FLOAT_VEC3: glUniform3fv(at, count / 3, floats); break;
    case GL_FLOAT_VEC4: glUniform4fv(at, count / 4, floats); break;
    case GL_FLOAT_MAT2: glUniformMatrix2fv(at, count / 4, GL_FALSE, floats); break;
    case GL_FLOAT_MAT3: glUniformMatrix3fv(at, count / 9, GL_FALSE, floats); break;
    case GL_FLOAT_MAT4: glUniformMatrix4fv(at, count / 16, GL_FALSE, floats); break;
    case GL_INT: case GL_BOOL: glUniform1iv(at, count, ints); break;
    case GL_INT_VEC2: case GL_BOOL_VEC2: glUniform2iv(at, count / 2, ints); break;
    case GL_INT_VEC3: case GL_BOOL_VEC3: glUniform3iv(at, count / 3, ints); break;
    case GL_INT_VEC4: case GL_BOOL_VEC4: glUniform4iv(at, count / 4, ints); break;
  }
}

static void set_attribute(GLuint program, char **arguments) {
  GLint at = glGetAttribLocation(program, arguments[0]);
  if (at < 0) return;
  float *values = calloc(MAX_VALUES, sizeof(float));
  read_numbers(arguments[2], values);
  glEnableVertexAttribArray(at);
  glVertexAttribPointer(at, atoi(arguments[1]), GL_FLOAT, GL_FALSE, 0, values);
}

static GLuint bind_new_texture(int unit) {
  GLuint texture;
  glGenTextures(1, &texture);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  return texture;
}

static void set_texture(GLuint program, char **arguments, int unit) {
  bind_new_texture(unit);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, atoi(arguments[2]), atoi(arguments[3]), 0, GL_RGBA, GL_UNSIGNED_BYTE,
               read_file(arguments[1]));
  GLint filter = strcmp(arguments[4], "linear") ? GL_NEAREST : GL_LINEAR;
  GLint wrap = strcmp(arguments[5], "repeat") ? GL_CLAMP_TO_EDGE : GL_REPEAT;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  glUniform1i(glGetUniformLocation(program, arguments[0]), unit);
}

static void bind_target(int width, int height, GLenum type) {
  GLuint framebuffer, texture = bind_new_texture(0);
  glTexImage2D(GL_TEXTURE_2D, 0, type == GL_FLOAT ? GL_RGBA32F : GL_RGBA, width, height, 0, GL_RGBA, type, NULL);
  glBindTexture(GL_TEXTURE_2D, 0);
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glViewport(0, 0, width, height);
  glClear(GL_COLOR_BUFFER_BIT);
}

int main(int count, char **arguments) {
  int width = atoi(arguments[2]), height = atoi(arguments[3]), unit = 0;
  GLenum type = strcmp(arguments[4], "float") ? GL_UNSIGNED_BYTE : GL_FLOAT;
  open_context(atoi(arguments[1]));
  bind_target(width, height, type);
  GLuint program = use_program(arguments[5], arguments[6]);
  for (int index = 7; index < count; index++) {
    char **rest = arguments + index + 1;
    if (!strcmp(arguments[index], "uniform")) set_uniform(program, rest), index += 2;
    else if (!strcmp(arguments[index], "attribute")) set_attribute(program, rest), index += 3;
    else set_texture(program, rest, unit++), index += 6;
  }
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  size_t size = (size_t)width * height * (type == GL_FLOAT ? 16 : 4);
  void *pixels = malloc(size);
  glReadPixels(0, 0, width, height, GL_RGBA, type, pixels);
  if (glGetError() != GL_NO_ERROR) fail(REJECTED, "the draw raised a GL error");
  fwrite(pixels, 1, size, stdout);
  return 0;
}
