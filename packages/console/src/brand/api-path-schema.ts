import { z } from 'zod'

// An origin goes into the content security policy, so it holds nothing that could end a source there.
const PATH_OR_URL = /^(https?:\/\/[a-z\d.-]+(:\d+)?|\/[\w~-][\w.~-]*)(\/[\w.~-]+)*\/?$/i
const CONSOLE_FILES = /^\/(assets|texts|index\.html|boot\.js)(\/|$)/

/** One of a manifest's `paths`. */
export const apiPath = z
  .string()
  .refine(
    (path) => PATH_OR_URL.test(path) && URL.canParse(path, 'http://localhost'),
    "Write a path such as '/api', or a URL such as 'https://api.example.com/v1', without a query or a pattern.",
  )
  .refine((path) => !CONSOLE_FILES.test(path), "The console's own files are there.")
