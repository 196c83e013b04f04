local M = {}

--- For 'statusline': why the current buffer is not checked, in a few words, or else nothing.
---@return string
function M.status()
  return require('svlint.status').label(0)
end

--- Applies the safe fixes to the current buffer. Unlike vim.lsp.buf.code_action() it waits
--- for them, so that it can run just before the buffer is written.
function M.fix_all()
  -- Given 0 for the buffer, a request would not send the waiting changes first.
  local buffer = vim.api.nvim_get_current_buf()
  for _, client in ipairs(vim.lsp.get_clients({ name = 'svlint', bufnr = buffer })) do
    local start = { line = 0, character = 0 }
    local reply = client:request_sync('textDocument/codeAction', {
      textDocument = vim.lsp.util.make_text_document_params(buffer),
      range = { start = start, ['end'] = start },
      context = { diagnostics = {}, only = { 'source.fixAll.svlint' } },
    }, 5000, buffer)
    for _, action in ipairs(reply and reply.result or {}) do
      vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
    end
  end
end

return M
