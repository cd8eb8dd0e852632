export const upkeep = {
  title: 'Status',
  warnings: {
    no_backup_place: {
      brief: 'Sem backups',
      full: 'Estes registros não têm backup. Se esta máquina se perder, eles se perdem também. Um proprietário pode definir um local para os backups.',
    },
    backup_failed: {
      brief: 'Backup falhou',
      full: 'O último backup falhou. O disco pode estar cheio ou desconectado.',
    },
    backup_overdue: {
      brief: 'Backup atrasado',
      full: 'O último backup bem-sucedido tem mais de dois dias.',
    },
    verify_failed: {
      brief: 'Verificação falhou',
      full: 'A última verificação achou uma falha. Avise hoje um proprietário ou o suporte.',
    },
    checkpoints_not_sent: {
      brief: 'Ponto não enviado',
      full: 'O ponto de controle de um dia fechado não pôde ser enviado à pasta ou ao webhook.',
    },
    disk_low: {
      brief: 'Disco quase cheio',
      full: 'O disco do servidor está quase cheio. Quando encher, nada poderá ser registrado.',
    },
    disk_full: {
      brief: 'Disco cheio',
      full: 'O disco do servidor está cheio. Tudo pode ser consultado, mas nada pode ser registrado até haver espaço.',
    },
    clock_held: {
      brief: 'Confira o relógio',
      full: 'O relógio do servidor deu um salto. Os registros seguem da hora que tinham, até ele ser corrigido ou um gerente acertar a hora.',
    },
    not_syncing: {
      brief: 'Sem sincronizar',
      full: 'A matriz não está recebendo estes registros. O trabalho segue, mas carteiras de outros locais podem não funcionar.',
    },
    wallets_frozen: {
      brief: 'Carteiras congeladas',
      full: 'Há carteiras congeladas após uma restauração, até um gerente conferi-las.',
    },
  },
  open: 'Abrir a página de status',
  allWell: 'Nada precisa de atenção.',
  position: 'Eventos registrados',
  median: 'Gravação típica',
  slowest: '99% das gravações',
  free: 'Livre no disco',
  server: 'Servidor',
  version: 'Versão',
  origin: 'Origem',
  disk: 'Tamanho do disco',
  log: 'Tamanho do log',
  lastClose: 'Último dia fechado',
  pending: 'Mensagens na fila',
  troubled: 'Com falha ou dúvida',
  never: 'Nunca foi feito.',
  done: (at: string, position: number) => `Último sucesso em ${at}, até o evento ${position}.`,
  failed: (at: string) => `Falhou em ${at}.`,
  stopped: 'Achou uma falha ou não conseguiu terminar.',
  backup: {
    title: 'Backup',
    nightly: (folder: string) => `Toda noite, em ${folder}`,
    run: 'Fazer backup agora',
    passed: (n: number, size: string, kept: number) =>
      `O backup ${n} foi gravado e conferido. Novo: ${size}. Backups guardados: ${kept}.`,
  },
  verify: {
    title: 'Verificação',
    hint: 'Lê cada evento e o confere com seus hashes. Com um ponto de controle guardado em outro lugar, confere também que a história não foi reescrita.',
    run: 'Verificar agora',
    against: 'Verificar com um ponto de controle',
    passed: 'Todos os eventos conferem com seus hashes.',
    extends: 'Todos os eventos conferem com seus hashes, e o log continua esse ponto de controle.',
  },
  rebuild: {
    title: 'Reconstrução',
    hint: 'Recalcula as linhas de todas as telas a partir dos eventos, ao lado das que estão em uso, e depois as troca. O salão segue funcionando, e nenhum evento muda.',
    compare: 'Ver o que mudaria',
    run: 'Reconstruir agora',
    same: 'Uma reconstrução não mudaria nada.',
    passed: 'As linhas foram reconstruídas e estão em uso.',
  },
  checkpoints: {
    title: 'Envio de pontos de controle',
    off: 'Os pontos de controle não são enviados a lugar nenhum. Eles só protegem os registros depois de sair da casa.',
    on: 'O ponto de controle de cada dia é enviado no fechamento.',
  },
  clock: {
    title: 'Relógio',
    books: 'Hora dos registros',
    machine: 'Hora do servidor',
    hint: 'Se os registros estão certos, basta corrigir o relógio do servidor. Adiantar os registros cobra o intervalo das mesas em uso e faz expirar o que vencer nele.',
    confirm: 'O servidor está certo',
    other: 'Definir outra hora',
    time: 'A hora atual',
    saved: 'A hora foi acertada',
  },
  places: {
    title: 'Definir os locais',
    backupFolder: 'Pasta dos backups',
    backupHint:
      'Um caminho completo no servidor, de preferência em outro disco. Um backup contém todas as chaves e nomes, então proteja-o como o servidor.',
    keep: 'Backups a guardar',
    checkpointFolder: 'Pasta dos pontos de controle',
    webhook: 'Webhook dos pontos de controle',
    checkpointHint:
      'Um ponto de controle não contém nomes nem valores. Deixe um local vazio para parar de usá-lo.',
    saved: 'Os locais foram salvos',
  },
};
