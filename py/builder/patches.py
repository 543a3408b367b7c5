"""Every change that we make to a runtime, with the reason why nothing documented will do.

A patch is for a site that would otherwise not start, never for speed. The build fails when one
no longer fits, so an upgrade cannot drop it unnoticed.
"""

import re
from dataclasses import dataclass
from fnmatch import fnmatch

from builder.files import Files
from builder.programs import BuildError


@dataclass(frozen=True)
class Patch:
    """A change to a runtime's script: it deletes the one match of the expression `removes`.

    `script` is a glob that must name exactly one file.
    """

    script: str
    removes: bytes
    reason: str

    def apply(self, files: Files) -> Files:
        names = [name for name in files if fnmatch(name, self.script)]
        if len(names) != 1 or len(re.findall(self.removes, files[names[0]])) != 1:
            raise BuildError(
                f"The patch to {self.script} in builder/patches.py no longer applies. "
                f"Mend it, or delete it if this is no longer so: {self.reason}"
            )
        # The Apache licence asks that a changed file say so.
        notice = f"// Changed for Polydle. {self.reason}\n".encode()
        return files | {names[0]: notice + re.sub(self.removes, b"", files[names[0]])}


# boot.js asks the browser for the features themselves.
NO_USER_AGENT_CHECK = Patch(
    script="micropython.js",
    removes=rb"var currentSafariVersion=.*?\(detected v\$\{currentChromeVersion\}\)`\)",
    reason="MicroPython's loader reads the browser's version from the user agent, and so refuses "
    "every Android WebView, whose 'Version/4.0' it takes for Safari 4.",
)
# The alternative is 'unsafe-eval' in the page's Content Security Policy.
NO_EVALUATED_HOOK = Patch(
    script="core-*.js",
    removes=rb'\(\{interpreter:\w+\}\)=>\{\w+\.registerJsModule\("_pyscript",\{fs:.*?\}\)\}',
    reason="PyScript passes its own worker hook through Function(), which the page's policy "
    "forbids. The hook only serves pyscript.fs in a worker.",
)
