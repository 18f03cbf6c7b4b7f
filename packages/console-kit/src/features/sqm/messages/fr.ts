import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const sqm: Translation<typeof messages> = {
  title: 'Moins de latence',
  description:
    'Garde les appels et les jeux fluides pendant les téléchargements. Mesurez vos débits sans cette fonction, puis saisissez 90 % de chacun.',
  excluded: 'Cette fonction et l’accélération NAT ne peuvent pas être activées ensemble.',
  excludesNat: 'Incompatible avec :',
  noUplink: 'Connectez d’abord le routeur à Internet.',
  notInForce:
    'La fonction ne tourne pas sur la connexion Internet utilisée. Si celle-ci a changé, désactivez puis réactivez la fonction.',
}
