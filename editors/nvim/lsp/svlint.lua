-- There is no list of filetypes: the server tells which files it reads.
---@type vim.lsp.Config
return {
  cmd = { 'svlint', 'lsp' },
  root_dir = require('svlint.buffers').root_dir,
  -- One server has all projects as its folders, so that a file in a project within another is reported once.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  before_init = function(params, config)
    -- Neovim does not tell servers its language.
    params.locale = vim.g.svlint_locale or vim.v.lang
    params.initializationOptions = {
      status = true,
      checkWorkspace = config.name == 'svlint' and require('svlint.workspace').is_kept_on(),
    }
  end,
  handlers = { ['svlint/status'] = require('svlint.status').on_status },
}
